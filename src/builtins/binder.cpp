#include "builtins/binder.hpp"

#include "script/instructions.hpp"

namespace tamakaze::builtins {

Binder Binder::only(script::Audience audience) const {
    Binder narrowed = *this;
    narrowed.audience_ &= audience;
    return narrowed;
}

Binder Binder::additions() const {
    Binder yielding = *this;
    yielding.givesWay_ = true;
    return yielding;
}

void Binder::instruction(std::string_view signature, script::Op op) const {
    add(signature, {.arity = script::arityOf(op), .instruction = op});
}

void Binder::addNative(std::string_view signature, int arity, std::uint64_t reals, script::Types result,
                       script::NativeFunction native) const {
    add(signature, {.arity = arity, .reals = reals, .result = result, .native = native});
}

void Binder::addConstant(std::string_view name, Value value) const { add(name, {.constant = std::move(value)}); }

void Binder::add(std::string_view signature, script::Builtin builtin) const {
    builtin.signature = signature;
    builtin.audience = audience_;
    builtin.givesWay = givesWay_;
    library_->add(std::move(builtin));
}

}  // namespace tamakaze::builtins
