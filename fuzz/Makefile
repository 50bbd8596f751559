# The fuzz targets, built with nothing but the compiler and the flags that the environment names. It is run from the
# project's root by .clusterfuzzlite/build.sh, which says what it reads.

targets := $(basename $(notdir $(wildcard fuzz/targets/*.cpp)))

# One translation unit a folder, holding only what the targets use. The slowest to compile come first.
units := model laws matches quaternity nostr fuzz abi generators cases dumps position harness session \
    support signing relay
sources_of = $(filter-out $(addprefix $1/,$(2:=.cpp)),$(sort $(wildcard $1/*.cpp)))
position := $(call sources_of,engine/position)
session := $(call sources_of,engine/session)
abi := $(call sources_of,engine/abi)
nostr := $(call sources_of,engine/nostr)
quaternity := $(call sources_of,engine/quaternity)
harness := $(call sources_of,properties/harness)
generators := $(sort $(filter-out %_coverage.cpp,$(wildcard properties/kernel/generators/*.cpp properties/kernel/generators/*/*.cpp)))
laws := $(call sources_of,properties/kernel/laws,position_laws primitive_laws)
model := $(call sources_of,properties/kernel/model)
matches := $(call sources_of,properties/quaternity,simplify system)
signing := properties/nostr/cast.cpp properties/nostr/publication.cpp
support := $(call sources_of,suite/support,location rule_book)
cases := $(call sources_of,suite/cases)
dumps := $(addprefix suite/verify/,dump.cpp splitter.cpp) $(addprefix suite/relay/,filter.cpp messages.cpp url.cpp)
relay := suite/relay/server.cpp
fuzz = $(call sources_of,suite/fuzzing,bag_families targets) $(call sources_of,fuzz,entry) $(wildcard fuzz/targets/*.cpp)

# Builds for different sanitizers may share WORK.
objects := $(WORK)/$(firstword $(shell echo '$(CXX) $(CXXFLAGS)' | cksum))
compile := $(CXX) $(CXXFLAGS) -std=c++20 -I. -DFMT_HEADER_ONLY -ffunction-sections -fdata-sections \
    -fsanitize-coverage-ignorelist=fuzz/unguided.txt -Wno-unused-command-line-argument

.SECONDARY:
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: all $(targets)

all: $(targets)

$(targets): %: $(OUT)/% $(OUT)/%.dict $(OUT)/%.options $(OUT)/%_seed_corpus.zip

$(units:%=$(objects)/%.o): $(objects)/%.o: $$($$*) fuzz/unguided.txt
	@mkdir -p $(@D)
	@echo compiling $*
	@$(compile) -MMD -MP $(addprefix -include ,$($*)) -x c++ -c /dev/null -o $@

# The linker drops whatever the one target does not reach.
$(targets:%=$(OUT)/%): $(OUT)/%: $(units:%=$(objects)/%.o) fuzz/entry.cpp
	@echo linking $*
	@$(compile) -DSANKI_FUZZ_TARGET=$*_target $^ $(LIB_FUZZING_ENGINE) -Wl,--gc-sections -l:libsecp256k1.a \
	    -l:libcrypto.a -pthread -ldl -o $@

$(OUT)/%.dict: fuzz/dictionaries/%.dict
	@cp $< $@

$(OUT)/%.options: fuzz/options/%.options
	@cp $< $@

$(OUT)/%_seed_corpus.zip: corpus/%
	@rm -f $@
	@zip --quiet --junk-paths --recurse-paths $@ $<

-include $(wildcard $(objects)/*.d)
