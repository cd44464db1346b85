#pragma once

#include <bit>
#include <cstdint>
#include <new>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tamakaze {

/// What a script's variable holds: nothing, a real, a boolean, a char or an array. A string is an array of chars.
///
/// It is eight bytes. A real is its own bits, and the other kinds hide in NaNs that arithmetic never makes.
/// Copies of an array share its storage until one is written, and must stay on one thread.
class Value {
public:
    enum class Kind { Void, Real, Boolean, Char, Array };

    /// ph3's exact type: one of the first four, plus `arrayStep` for each level of array around it.
    using Type = std::uint32_t;
    static constexpr Type voidType = 0, realType = 1, booleanType = 2, charType = 3, arrayStep = 4;
    static constexpr Type textType = charType + arrayStep;

    Value() = default;
    explicit Value(double real) : bits_(real == real ? std::bit_cast<Bits>(real) : plainNan) {}
    static Value boolean(bool truth) { return adopt(booleanTag | static_cast<Bits>(truth)); }
    static Value character(char16_t unit) { return adopt(charTag | unit); }
    static Value string(std::u16string_view text);
    /// With no elements these two give `[]`, which is the empty string.
    static Value reals(std::span<const double> elements);
    static Value array(const std::vector<Value>& elements);

    Value(const Value& other) : bits_(other.bits_) {
        if (isArray()) ++storage().owners;
    }
    Value(Value&& other) noexcept : bits_(other.release()) {}
    Value& operator=(const Value& other) { return *this = Value(other); }
    Value& operator=(Value&& other) noexcept {
        drop(std::exchange(bits_, other.release()));
        return *this;
    }
    ~Value() { drop(bits_); }

    Kind kind() const { return isArray() ? Kind::Array : static_cast<Kind>(type()); }
    Type type() const { return isReal() ? realType : isArray() ? storage().type : (bits_ >> tagShift) & 3; }
    bool isVoid() const { return bits_ == voidTag; }
    bool isReal() const { return bits_ < firstTag; }
    bool isArray() const { return bits_ >= arrayTag; }
    bool isText() const { return isArray() && storage().type == textType; }

    // The language's implicit conversions, which take any kind.
    double toReal() const { return isReal() ? real() : otherToReal(); }
    bool toBoolean() const { return isReal() ? real() != 0 : isArray() ? storage().size != 0 : unit() != 0; }
    std::u16string toText() const;

    /// 0 for what is not an array.
    std::size_t size() const { return isArray() ? storage().size : 0; }
    /// Requires `index < size()`.
    Value at(std::size_t index) const { return isText() ? character(text()[index]) : elements()[index]; }

    /// The same type and the same contents. Unlike a script's `==`, it takes any two values.
    friend bool operator==(const Value& a, const Value& b);

    // Each of these requires the kind that it reads. A view lasts until this value changes.
    double real() const { return std::bit_cast<double>(bits_); }
    char16_t unit() const { return static_cast<char16_t>(bits_); }  ///< A char's code, or a boolean's 0 or 1.
    std::u16string_view text() const { return {storage().data<char16_t>(), storage().size}; }
    /// Of an array that is not text.
    std::span<const Value> elements() const { return {storage().data<Value>(), storage().size}; }

    // These require an array, and indexes inside it. They work in place unless the storage is shared.
    static Value emptyArray(Type type, std::size_t capacity = 0);
    bool isShared() const { return storage().owners > 1; }
    Value slice(std::size_t from, std::size_t to) const;
    /// The element must be a char if and only if this is text.
    void set(std::size_t index, Value element) {
        if (isShared()) [[unlikely]]
            reserve(size());
        if (isText()) {
            storage().data<char16_t>()[index] = element.unit();
        } else {
            storage().data<Value>()[index] = std::move(element);
        }
    }
    /// An empty array takes the type of what it is given; any other requires its own type.
    void append(const Value& element);
    /// Does nothing and gives false unless there is room, in storage that is not shared and has the element's type.
    bool appendInPlace(const Value& element) {
        const Storage& own = storage();
        if (own.owners > 1 || own.size == own.capacity || own.type != element.type() + arrayStep) return false;
        push(element);
        return true;
    }
    void appendAll(const Value& other);
    void erase(std::size_t index);

    // For the virtual machine, which knows from a script's types when there is no owner to count.
    using Bits = std::uint64_t;
    Bits bits() const { return bits_; }
    /// Whether both are booleans or both are chars.
    friend bool areLikeUnits(const Value& a, const Value& b) {
        return (a.bits_ ^ b.bits_) >> tagShift == 0 && a.bits_ >= booleanTag && a.bits_ < voidTag;
    }
    /// Takes over the share of an array that `release` gave up.
    static Value adopt(Bits bits) { return {bits, nullptr}; }
    [[nodiscard]] Bits release() { return std::exchange(bits_, voidTag); }
    /// Neither gives up the old contents nor takes a share of the new.
    void overwrite(Bits bits) { bits_ = bits; }
    static Value voids(std::size_t count);
    /// An element, for writing so that every copy sees it.
    Value& sharedElement(std::size_t index) const { return storage().data<Value>()[index]; }

private:
    /// Followed in memory by the elements: UTF-16 units for text, else values.
    struct Storage {
        std::uint32_t owners, size, capacity;
        Type type;

        template <class T>
        T* data() {
            return reinterpret_cast<T*>(this + 1);
        }
    };

    // The two low bits of a scalar's tag are its type. The tags in between are free, say for an integer.
    static constexpr int tagShift = 48;
    static constexpr Bits plainNan = Bits{0xFFF8} << tagShift, firstTag = Bits{0xFFF9} << tagShift;
    static constexpr Bits booleanTag = Bits{0xFFFA} << tagShift, charTag = Bits{0xFFFB} << tagShift;
    static constexpr Bits voidTag = Bits{0xFFFC} << tagShift, arrayTag = Bits{0xFFFF} << tagShift;

    Value(Bits bits, std::nullptr_t) : bits_(bits) {}

    static Storage& storageOf(Bits bits) { return *std::bit_cast<Storage*>(bits & ~arrayTag); }
    static void drop(Bits bits) {
        if (bits >= arrayTag && --storageOf(bits).owners == 0) destroy(storageOf(bits));
    }
    static void destroy(Storage& storage) noexcept;

    Storage& storage() const { return storageOf(bits_); }
    double otherToReal() const;
    /// Makes the storage this value's alone, with room for so many elements.
    void reserve(std::size_t capacity);
    // These two require room in storage that is not shared.
    void push(const Value& element) {
        Storage& own = storage();
        if (own.type == textType) {
            own.data<char16_t>()[own.size++] = element.unit();
        } else {
            new (own.data<Value>() + own.size++) Value(element);
        }
    }
    void copyIn(const Value& source, std::size_t from, std::size_t to);

    Bits bits_ = voidTag;
};

}  // namespace tamakaze
