#pragma once

#include "assets/text_layout.hpp"
#include "world/shaded.hpp"

namespace tamakaze {

/// A text object.
class Label : public Renderable, public Shaded {
public:
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::Text; }

    const std::u16string& text() const { return text_; }
    void setText(std::u16string_view text) { change(text_, text); }

    const TextFormat& format() const { return format_; }
    template <class Field, class Value>
    void setFormat(Field TextFormat::*field, const Value& value) {
        change(format_.*field, value);
    }

    /// Worked out on the first call after a change.
    const TextLayout& layout() const;

    Fonts* fonts = nullptr;
    TextColors colors;
    Vec2 pivot;
    bool pivotsOnMiddle = true;

private:
    /// Scripts often set the same thing in every frame.
    template <class Field, class Value>
    void change(Field& field, const Value& value) {
        if (field == value) return;
        field = value;
        laidOut_ = false;
    }

    std::u16string text_;
    TextFormat format_;
    mutable TextLayout layout_;
    mutable bool laidOut_ = true;
    mutable std::size_t fontsKnown_ = 0;
};

}  // namespace tamakaze
