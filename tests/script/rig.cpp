#include "rig.hpp"

#include "base/text.hpp"
#include "script/program.hpp"

namespace tamakaze::script {
namespace {

template <Value (*function)(Rig&, const Value&)>
Value::Bits native(Machine& machine, const Value* frame, const Value* statics, const Operand* arguments) {
    const Value argument = valueAt(arguments[0], frame, statics);
    return function(static_cast<Rig&>(machine.host()), argument).release();
}

Value writeLog(Rig& rig, const Value& value) {
    std::string word = toUtf8(value.toText());
    if (value.isReal() && word.ends_with(".000000")) word.resize(word.find('.'));
    rig.log += word + ' ';
    return {};
}

Value identity(Rig& /*rig*/, const Value& value) { return value; }

Value notify(Rig& rig, const Value& value) {
    rig.onNotify();
    return value;
}

Library makeLibrary() {
    Library library;
    library.add({.signature = "true", .constant = Value::boolean(true)});
    library.add({.signature = "false", .constant = Value::boolean(false)});
    library.add({.signature = "Nothing"});
    library.add({.signature = "Log(value)", .arity = 1, .result = Types::nothing, .native = native<writeLog>});
    library.add({.signature = "Any(value)", .arity = 1, .native = native<identity>});
    library.add({.signature = "Real(x)", .arity = 1, .reals = 1, .result = Types::real, .native = native<identity>});
    library.add({.signature = "Notify(value)", .arity = 1, .native = native<notify>});
    const std::pair<const char*, Op> instructions[] = {
        {"length(array)", Op::Length}, {"erase(array, index)", Op::Erase}, {"append(array, element)", Op::Append},
        {"floor(x)", Op::Floor},       {"min(x, y)", Op::Minimum},         {"modc(x, divisor)", Op::Modulo},
        {"sin(angle)", Op::Sine},      {"cos(angle)", Op::Cosine}};
    for (const auto& [signature, op] : instructions)
        library.add({.signature = signature, .arity = arityOf(op), .instruction = op});
    return library;
}

}  // namespace

std::string Rig::play(int frames) {
    try {
        machine = std::make_unique<Machine>(compile(), *this, mostSteps);
        machine->runTopLevel();
        machine->run(Event::Initialize);
        for (int i = 0; i < frames; ++i) machine->run(Event::MainLoop);
    } catch (const Fault& fault) {
        return describe(fault.diagnostic);
    }
    return {};
}

std::string Rig::disassembly() { return disassemble(*compile()); }

std::shared_ptr<const Program> Rig::compile() {
    static const Library library = makeLibrary();
    return Compiler(library, *this, optimisation).compile("main.dnh", everyone);
}

std::string Rig::resolve(std::string_view written, const std::string& /*includer*/) {
    std::string path(written);
    if (!files.contains(path)) throw Fault("cannot find the script " + path);
    return path;
}

}  // namespace tamakaze::script
