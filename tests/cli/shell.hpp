#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "tests/scratch.hpp"

namespace sanki {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs shell commands in an empty folder, with the built `sanki` on the path.
class Shell : public testing::Test {
  protected:
    Finished run(const std::string& commands) const {
        scratch.write(".commands", "PATH=\"" SANKI_PROGRAM_FOLDER ":$PATH\"\n" + commands + '\n');
        const std::string line = "cd '" + scratch.path().string() + "' && bash .commands </dev/null >.out 2>.err";
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), scratch.read(".out"), scratch.read(".err")};
    }

    /// Writes `cases`: an `elapsed` case for each timing, whose id is "t" and the timing.
    void write_elapsed_cases(std::initializer_list<int> timings, const std::string& level = "required") const {
        std::ofstream file(scratch.path("cases"), std::ios::app);
        for (const int timing : timings) {
            file << R"({"id":"t)" << timing << R"(","level":")" << level
                 << R"(","request":{"op":"elapsed","anchor":0,"timing":)" << timing << R"(},"response":{"elapsed":)"
                 << timing << "}}\n";
        }
    }

    Scratch scratch;
};

/// The rest of the first line that holds the label.
inline std::string after(const std::string& label, const std::string& text) {
    const std::size_t start = text.find(label) + label.size();
    return text.substr(start, text.find('\n', start) - start);
}

/// The exit status, and texts that stdout holds.
template <class... Texts>
auto ends(int status, const Texts&... texts) {
    return testing::AllOf(testing::Field("status", &Finished::status, status),
                          testing::Field("stdout", &Finished::out, testing::HasSubstr(texts))...);
}

/// Status 2, and a text that stderr holds.
inline auto cannot_run(const std::string& text) {
    return testing::AllOf(ends(2), testing::Field("stderr", &Finished::err, testing::HasSubstr(text)));
}

inline std::ostream& operator<<(std::ostream& out, const Finished& finished) {
    return out << "status " << finished.status << '\n' << finished.out << finished.err;
}

}  // namespace sanki
