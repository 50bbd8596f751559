// The peer of `sanki serve`: checks that each line of stdin is JSON, and does nothing with it.
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        if (!nlohmann::json::accept(line)) return 1;
    }
}
