#include <fmt/core.h>

#include "script/syntax.hpp"

namespace tamakaze::script {
namespace {

constexpr char openers[] = {'(', '[', '{', token::openAbsolute, 0};
constexpr char closers[] = {')', ']', '}', token::closeAbsolute, 0};

struct Pair {
    std::size_t opener, closer;
};

class BracketCheck {
public:
    BracketCheck(const Tokens& tokens, const Sources& sources) : tokens_(tokens), sources_(sources) {}

    void run() {
        for (std::size_t i = 0; i < tokens_.kinds.size(); ++i) {
            switch (tokens_.kinds[i]) {
                case openers[0]:
                case openers[1]:
                case openers[2]:
                case openers[3]: open_.push_back(i); break;
                case closers[0]:
                case closers[1]:
                case closers[2]:
                case closers[3]: close(i); break;
                default: break;
            }
        }
        if (!open_.empty()) neverClosed(likelyCulprit(open_.back()), {});
    }

private:
    void close(std::size_t closer) {
        const char partner = openers[std::string_view(closers).find(tokens_.kinds[closer])];
        if (!open_.empty() && tokens_.kinds[open_.back()] == partner) {
            if (partner == '{') blocks_.push_back({open_.back(), closer});
            open_.pop_back();
            return;
        }
        // A block may not stand inside other brackets, so there the closer is the odd one out.
        if (open_.empty() || tokens_.kinds[open_.back()] == '{') {
            if (open_.empty() && partner == '{') blameEarlyCloser(closer);
            sources_.fail(whereIs(closer), fmt::format("this '{}' closes nothing", textOf(closer)));
        }
        neverClosed(open_.back(),
                    fmt::format("'{}' comes first, at {}", textOf(closer), sources_.describe(whereIs(closer))));
    }

    /// A block that lacks its `}` takes that of the block around it, and so on outwards. Indentation tells which.
    std::size_t likelyCulprit(std::size_t leftOpen) const {
        for (const Pair block : blocks_) {
            if (block.opener < leftOpen) continue;
            const std::string_view outer = indentOf(block.closer), inner = indentOf(block.opener);
            if (inner.size() > outer.size() && inner.starts_with(outer)) return block.opener;
        }
        return leftOpen;
    }

    /// A spare `}` closes the block around it, and leaves a later one with nothing to close. Indentation tells which.
    void blameEarlyCloser(std::size_t leftOver) const {
        if (blocks_.empty()) return;
        const std::size_t outermost = blocks_.back().opener;
        for (const Pair block : blocks_) {
            if (block.opener < outermost) continue;
            const std::string_view outer = indentOf(block.opener), inner = indentOf(block.closer);
            if (inner.size() <= outer.size() || !inner.starts_with(outer)) continue;
            sources_.fail(
                whereIs(block.closer), "this '}' is one too many, or its '{' is missing",
                fmt::format("it leaves the '}}' at {} with nothing to close", sources_.describe(whereIs(leftOver))));
        }
    }

    std::string_view indentOf(std::size_t index) const {
        const std::string_view text = sources_.fileOf(whereIs(index)).text;
        const std::size_t start = text.rfind('\n', whereIs(index).offset) + 1;
        return text.substr(start, text.find_first_not_of(" \t", start) - start);
    }

    [[noreturn]] void neverClosed(std::size_t opener, std::string note) const {
        sources_.fail(whereIs(opener), fmt::format("this '{}' is never closed", textOf(opener)), std::move(note));
    }

    Location whereIs(std::size_t index) const { return tokens_.details[index].where; }
    std::string_view textOf(std::size_t index) const { return sources_.textOf(tokens_.details[index]); }

    const Tokens& tokens_;
    const Sources& sources_;
    std::vector<std::size_t> open_;
    std::vector<Pair> blocks_;  ///< In the order in which they close.
};

}  // namespace

void checkBrackets(const Tokens& tokens, const Sources& sources) { BracketCheck(tokens, sources).run(); }

}  // namespace tamakaze::script
