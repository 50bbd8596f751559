FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    libexpected-dev libfmt-dev libsecp256k1-dev libssl-dev libutfcpp-dev make nlohmann-json3-dev zip
RUN git clone --depth 1 REPOSITORY_URL sanki-conformance
WORKDIR $SRC/sanki-conformance
COPY build.sh $SRC/
