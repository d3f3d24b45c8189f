// Compares an output with the answer, line by line. Line ends, blank lines and trailing blanks do
// not count. With the flag any_order, neither does the order of the lines.
//
// Usage: compare_lines INPUT ANSWER FEEDBACK_DIR [any_order] < OUTPUT

#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

namespace {

using Lines = std::vector<std::string>;

constexpr int ACCEPTED = 42;
constexpr int WRONG = 43;
constexpr std::size_t LONGEST_QUOTE = 40;

Lines lines_of(std::istream& stream) {
    Lines lines;
    std::string line;
    const auto end_line = [&] {
        line.erase(line.find_last_not_of(" \t") + 1);
        if (!line.empty()) lines.push_back(line);
        line.clear();
    };
    for (char next = 0; stream.get(next);) {
        if (next == '\n' || next == '\r') {
            end_line();
        } else {
            line += next;
        }
    }
    end_line();
    return lines;
}

// The first line that `some` has more often than `others`, or nothing.
std::string first_spare(Lines some, Lines others) {
    std::sort(some.begin(), some.end());
    std::sort(others.begin(), others.end());
    Lines spare;
    std::set_difference(some.begin(), some.end(), others.begin(), others.end(),
                        std::back_inserter(spare));
    return spare.empty() ? "" : spare.front().substr(0, LONGEST_QUOTE);
}

// What is wrong with the output, or nothing.
std::string mistake(const Lines& output, const Lines& answer, bool is_ordered) {
    const std::string extra = first_spare(output, answer);
    const std::string missing = first_spare(answer, output);
    if (!extra.empty()) return "the line \"" + extra + "\" is one too many";
    if (!missing.empty()) return "the line \"" + missing + "\" is missing";
    return is_ordered && output != answer ? "the lines are in the wrong order" : "";
}

}  // namespace

int main(int count, char* values[]) {
    const Lines arguments(values, values + count);
    std::ifstream answer(arguments.size() > 3 ? arguments[2] : "");
    if (!answer) {
        std::cerr << "usage: compare_lines INPUT ANSWER FEEDBACK_DIR [any_order] < OUTPUT\n";
        return 1;
    }
    const bool is_ordered = arguments.size() < 5 || arguments[4] != "any_order";
    const std::string message = mistake(lines_of(std::cin), lines_of(answer), is_ordered);
    if (message.empty()) return ACCEPTED;
    std::ofstream(arguments[3] + "/judgemessage.txt") << message << '\n';
    return WRONG;
}
