#include "script/compiler.hpp"

#include <fmt/core.h>

#include <map>
#include <unordered_set>

#include "base/limits.hpp"
#include "script/examiner.hpp"
#include "script/tree.hpp"

namespace tamakaze::script {

struct Compiler::Cache {
    Names names;
    std::unordered_map<std::string, std::shared_ptr<const SourceFile>> files;
    std::map<std::pair<std::string, Audience>, std::shared_ptr<const Program>> programs;

    std::shared_ptr<const SourceFile> load(const std::string& path, Includes& includes) {
        if (const auto known = files.find(path); known != files.end()) return known->second;
        Includes::File read = includes.read(path);
        auto file = std::make_shared<SourceFile>(SourceFile{path, std::move(read.name), std::move(read.text)});
        tokenize(*file, names);
        for (const std::string& written : file->includes) includes.expect(written, path);
        return files[path] = std::move(file);
    }
};

namespace {

/// Joins a script's tokens with those of its includes. A file is pasted once, where it is first mentioned.
template <class Load>
class Paster {
public:
    /// An include that fails is thrown, unless there are `failures` to add it to.
    Paster(Includes& includes, Load load, Sources& sources, std::vector<Diagnostic>* failures = nullptr)
        : includes_(includes), load_(load), sources_(sources), failures_(failures) {}

    Tokens run(const std::string& path) {
        paste(load_(path), 0);
        return std::move(tokens_);
    }

private:
    void paste(const std::shared_ptr<const SourceFile>& file, int depth) {
        pasted_.insert(file->path);
        bytes_ += file->text.size();
        tokenCount_ += file->tokens.kinds.size();
        const std::uint32_t index = sources_.add(file);
        for (std::size_t i = 0; i < file->tokens.kinds.size(); ++i) {
            Token token = file->tokens.details[i];
            token.where.file = index;
            if (file->tokens.kinds[i] == token::include) {
                include(*file, token, depth + 1);
            } else {
                tokens_.kinds += file->tokens.kinds[i];
                tokens_.details.push_back(token);
            }
        }
    }

    void include(const SourceFile& includer, const Token& token, int depth) {
        if (depth > limits::includeNesting) {
            sources_.fail(token.where, fmt::format("includes nest more than {} deep", limits::includeNesting));
        }
        std::shared_ptr<const SourceFile> file;
        try {
            const std::string path = includes_.resolve(includer.includes[token.meaning], includer.path);
            if (pasted_.contains(path)) return;
            file = load_(path);
            if (isTooLongWith(*file)) throw Fault(scriptIsTooLong());
        } catch (Fault& fault) {
            sources_.place(fault.diagnostic, token.where);
            if (!failures_ || (file && isTooLongWith(*file))) throw;
            return failures_->push_back(fault.diagnostic);
        }
        paste(file, depth);
    }

    bool isTooLongWith(const SourceFile& file) const {
        return bytes_ + file.text.size() > limits::textFileBytes ||
               tokenCount_ + file.tokens.kinds.size() > limits::scriptTokens;
    }

    Includes& includes_;
    Load load_;
    Sources& sources_;
    std::vector<Diagnostic>* failures_;
    Tokens tokens_;
    std::size_t bytes_ = 0, tokenCount_ = 0;
    std::unordered_set<std::string_view> pasted_;
};

}  // namespace

Compiler::Compiler(const Library& library, Includes& includes, Optimisation optimisation)
    : library_(library), includes_(includes), optimisation_(optimisation), cache_(std::make_unique<Cache>()) {}

Compiler::~Compiler() = default;

void Compiler::forget() { cache_ = std::make_unique<Cache>(); }

void Compiler::examine(const std::string& path, Audience audience, Examiner& examiner) {
    Sources sources;
    std::vector<Diagnostic> failures;
    try {
        const auto load = [this](const std::string& file) { return cache_->load(file, includes_); };
        Tokens tokens = Paster(includes_, load, sources, &failures).run(path);
        for (const auto& file : sources.files().subspan(1)) examiner.includes(*file);
        if (failures.empty()) {  // Or all that the missing file declares would be errors too.
            Tree tree;
            Examination examination{examiner};
            const ParsedScript script{sources, tokens, parseRepairing(tokens, sources, tree.arena, examination),
                                      &examination};
            resolve(script, cache_->names, library_, audience, tree);
            reportCalls(tree, sources, examiner);
        }
    } catch (const Fault& fault) {
        failures.push_back(fault.diagnostic);
    }
    for (const Diagnostic& failure : failures) examiner.error(failure);
}

std::shared_ptr<const Program> Compiler::compile(const std::string& path, Audience audience) {
    std::shared_ptr<const Program>& cached = cache_->programs[{path, audience}];
    if (cached) return cached;

    auto program = std::make_shared<Program>();
    const auto load = [this](const std::string& file) { return cache_->load(file, includes_); };
    const Tokens tokens = Paster(includes_, load, program->sources).run(path);

    Tree tree;
    const ParsedScript script{program->sources, tokens, parse(tokens, program->sources, tree.arena)};
    resolve(script, cache_->names, library_, audience, tree);
    spreadBreaks(tree);
    const bool optimise = optimisation_ == Optimisation::Full;
    if (optimise) inlineCalls(tree);
    analyseFlow(tree);
    inferTypes(tree, optimise);
    if (optimise) hoistInvariants(tree);
    generate(tree, *program, optimise);
    return cached = std::move(program);
}

}  // namespace tamakaze::script
