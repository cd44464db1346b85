#include "base/value.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/real_text.hpp"
#include "base/script_memory.hpp"

namespace tamakaze {
namespace {

std::size_t elementBytes(Value::Type type) { return type == Value::textType ? sizeof(char16_t) : sizeof(Value); }

/// Whether an array's elements can be copied and dropped as bytes. An array of voids may be a script's heap scope.
bool isFlat(Value::Type type) { return type > Value::arrayStep && type <= Value::textType; }

[[noreturn]] void failTooLarge(std::size_t length) {
    if (length <= limits::arrayLength)
        throw Fault("arrays may nest at most " + std::to_string(limits::arrayNesting) + " deep");
    throw Fault("an array may hold at most " + std::to_string(limits::arrayLength) + " elements");
}

void writeText(const Value& value, std::u16string& text) {
    switch (value.kind()) {
        case Value::Kind::Void: text += u"(VOID)"; return;
        case Value::Kind::Boolean: text += value.toBoolean() ? u"true" : u"false"; return;
        case Value::Kind::Char: text += value.unit(); return;
        case Value::Kind::Real:
            for (const char digit : formatReal(value.real())) text += static_cast<char16_t>(digit);
            return;
        case Value::Kind::Array: break;
    }
    if (value.isText()) {
        text += value.text();
        return;
    }
    text += '[';
    for (const Value& element : value.elements()) {
        if (&element != value.elements().data()) text += ',';
        writeText(element, text);
        if (text.size() > limits::arrayLength) throw Fault("this array is too large to turn into text");
    }
    text += ']';
}

}  // namespace

Value Value::emptyArray(Type type, std::size_t capacity) {
    if (capacity > limits::arrayLength || type / arrayStep > limits::arrayNesting) failTooLarge(capacity);
    const std::size_t bytes = ScriptMemory::roundedUp(sizeof(Storage) + capacity * elementBytes(type));
    const auto spare = static_cast<std::uint32_t>(bytes - sizeof(Storage));
    const std::uint32_t room = type == textType ? spare / sizeof(char16_t) : spare / sizeof(Value);
    auto* const storage = new (ScriptMemory::take(bytes)) Storage{1, 0, room, type};
    return adopt(arrayTag | std::bit_cast<Bits>(storage));
}

void Value::destroy(Storage& storage) noexcept {
    // A script's heap scopes form chains of any length through their first elements, so those get a loop.
    for (Storage* dying = &storage; dying;) {
        Bits first = voidTag;
        if (!isFlat(dying->type) && dying->size > 0) {
            first = dying->data<Value>()->release();
            std::destroy_n(dying->data<Value>(), dying->size);
        }
        ScriptMemory::giveBack(dying, sizeof(Storage) + dying->capacity * elementBytes(dying->type));
        dying = first >= arrayTag && --storageOf(first).owners == 0 ? &storageOf(first) : nullptr;
    }
}

Value Value::string(std::u16string_view text) {
    Value made = emptyArray(textType, text.size());
    std::ranges::copy(text, made.storage().data<char16_t>());
    made.storage().size = static_cast<std::uint32_t>(text.size());
    return made;
}

Value Value::reals(std::span<const double> elements) {
    Value made = emptyArray(elements.empty() ? textType : realType + arrayStep, elements.size());
    for (const double element : elements) made.push(Value(element));
    return made;
}

Value Value::array(const std::vector<Value>& elements) {
    if (elements.empty()) return emptyArray(textType);
    Value made = emptyArray(elements.front().type() + arrayStep, elements.size());
    for (const Value& element : elements) made.append(element);
    return made;
}

Value Value::voids(std::size_t count) {
    Value made = emptyArray(voidType + arrayStep, count);
    std::uninitialized_default_construct_n(made.storage().data<Value>(), count);
    made.storage().size = static_cast<std::uint32_t>(count);
    return made;
}

double Value::otherToReal() const {
    if (isText()) return leadingReal(text());
    return isArray() ? 0 : unit();
}

std::u16string Value::toText() const {
    std::u16string text;
    writeText(*this, text);
    return text;
}

bool operator==(const Value& a, const Value& b) {
    if (a.type() != b.type()) return false;
    if (a.isText()) return a.text() == b.text();
    if (a.isArray()) return std::ranges::equal(a.elements(), b.elements());
    return a.isReal() ? a.real() == b.real() : a.unit() == b.unit();
}

void Value::copyIn(const Value& source, std::size_t from, std::size_t to) {
    Storage& own = storage();
    if (const std::size_t step = elementBytes(own.type); isFlat(own.type)) {
        std::memcpy(own.data<char>() + own.size * step, source.storage().data<char>() + from * step,
                    (to - from) * step);
    } else {
        std::uninitialized_copy_n(source.elements().data() + from, to - from, own.data<Value>() + own.size);
    }
    own.size += static_cast<std::uint32_t>(to - from);
}

void Value::reserve(std::size_t capacity) {
    if (storage().owners == 1 && capacity <= storage().capacity) return;
    const std::size_t doubled = storage().owners == 1 ? std::min(2 * size(), limits::arrayLength) : 0;
    Value larger = emptyArray(storage().type, std::max(capacity, doubled));
    larger.copyIn(*this, 0, size());
    *this = std::move(larger);
}

Value Value::slice(std::size_t from, std::size_t to) const {
    Value part = emptyArray(storage().type, to - from);
    part.copyIn(*this, from, to);
    return part;
}

void Value::append(const Value& element) {
    if (const Type type = element.type() + arrayStep; size() == 0 && storage().type != type) *this = emptyArray(type);
    reserve(size() + 1);
    push(element);
}

void Value::appendAll(const Value& other) {
    if (size() == 0) {
        *this = other;
    } else if (const std::size_t added = other.size(); added > 0) {
        reserve(size() + added);
        copyIn(other, 0, added);
    }
}

void Value::erase(std::size_t index) {
    reserve(size());
    Storage& own = storage();
    if (own.type != textType) own.data<Value>()[index].~Value();
    const std::size_t step = elementBytes(own.type);
    char* const gap = own.data<char>() + index * step;
    std::memmove(gap, gap + step, (--own.size - index) * step);
}

}  // namespace tamakaze
