// The functions behind the operators, and maths.
#include "base/diagnostic.hpp"
#include "builtins/areas.hpp"
#include "builtins/binder.hpp"
#include "game/script.hpp"
#include "script/instructions.hpp"

namespace tamakaze::builtins {
namespace {

using script::Op;

void assertThat(bool condition, const Value& text) {
    if (!condition) throw Fault(toUtf8(text.toText()));
}

}  // namespace

void bindLanguage(const Binder& api) {
    api.constant("true", true);
    api.constant("false", false);
    api.constant("NULL", 0);
    api.bind<assertThat>("assert(condition, text)");

    api.instruction("not(value)", Op::Not);
    api.instruction("compare(left, right)", Op::Compare);
    api.instruction("successor(value)", Op::Successor);
    api.instruction("predecessor(value)", Op::Predecessor);
    api.instruction("negative(x)", Op::Negate);
    api.instruction("add(left, right)", Op::Add);
    api.instruction("subtract(left, right)", Op::Subtract);
    api.instruction("multiply(x, y)", Op::Multiply);
    api.instruction("divide(x, divisor)", Op::Divide);
    api.instruction("remainder(x, divisor)", Op::Remainder);
    api.instruction("power(x, exponent)", Op::Power);

    api.instruction("length(array)", Op::Length);
    api.instruction("index_(array, index)", Op::Index);
    api.instruction("slice(array, from, to)", Op::Slice);
    api.instruction("append(array, element)", Op::Append);
    api.instruction("concatenate(array, more)", Op::Concatenate);
    api.instruction("erase(array, index)", Op::Erase);
}

void bindMaths(const Binder& api) {
    api.constant("pi", math::pi);
    api.instruction("absolute(x)", Op::Absolute);
    api.instruction("round(x)", Op::Round);
    api.instruction("trunc(x)", Op::Truncate);
    api.instruction("truncate(x)", Op::Truncate);
    api.instruction("floor(x)", Op::Floor);
    api.instruction("ceil(x)", Op::Ceiling);
    api.instruction("modc(x, divisor)", Op::Modulo);
    api.instruction("min(x, y)", Op::Minimum);
    api.instruction("max(x, y)", Op::Maximum);
    // ph3 quirk: only a stage turns on the wider mantissas of x87.hpp. Before that, sin(30) is less than a half.
    api.only(~audience::package).instruction("sin(angle)", Op::Sine);
    api.only(~audience::package).instruction("cos(angle)", Op::Cosine);
    api.only(audience::package).bind<math::roundedSin>("sin(angle)");
    api.only(audience::package).bind<math::roundedCos>("cos(angle)");
    api.instruction("atan2(y, x)", Op::ArcTangent);
    api.bind<math::tan>("tan(angle)");
    api.bind<math::asin>("asin(x)");
    api.bind<math::acos>("acos(x)");
    api.bind<math::atan>("atan(x)");
    api.bind<math::log>("log(x)");
    api.bind<math::log10>("log10(x)");
}

}  // namespace tamakaze::builtins
