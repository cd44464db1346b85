#include "world/label.hpp"

#include <numeric>

#include "assets/assets.hpp"
#include "tamakaze/obj_text.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

template <class Field, class Value>
void setFormat(Label* label, Field TextFormat::*field, const Value& value) {
    if (label) label->setFormat(field, value);
}

void setColorOf(Label* label, Color TextColors::*field, Color color) {
    if (label) label->colors.*field = color;
}

template <class Read>
auto readIfAlive(const Label* label, Read read) {
    return label ? std::optional(read(*label)) : std::nullopt;
}

}  // namespace

const TextLayout& Label::layout() const {
    // A font installed since may be the one that it asks for.
    if (laidOut_ && fontsKnown_ == fonts->installedCount()) return layout_;
    layOutText(text_, format_, *fonts, layout_);
    laidOut_ = true;
    fontsKnown_ = fonts->installedCount();
    return layout_;
}

ObjText ObjText::create(World& world, Assets& assets, ScriptId owner) {
    auto& label = world.create<Label>(ObjectKind::Text, owner);
    label.fonts = &assets.fonts();
    return {world, label.id};
}

void ObjText::setText(std::u16string_view text) const {
    if (auto* label = find<Label>()) label->setText(text);
}

void ObjText::setReadsTags(bool on) const { setFormat(find<Label>(), &TextFormat::readsTags, on); }
void ObjText::setFont(std::u16string_view name) const { setFormat(find<Label>(), &TextFormat::fontName, name); }
void ObjText::setFontSize(int size) const { setFormat(find<Label>(), &TextFormat::fontSize, size); }
void ObjText::setBold(bool on) const { setFormat(find<Label>(), &TextFormat::bold, on); }
void ObjText::setBorder(Border border) const { setFormat(find<Label>(), &TextFormat::border, border); }
void ObjText::setBorderWidth(int width) const { setFormat(find<Label>(), &TextFormat::borderWidth, width); }
void ObjText::setMaxWidth(int width) const { setFormat(find<Label>(), &TextFormat::maxWidth, width); }
void ObjText::setMaxHeight(int height) const { setFormat(find<Label>(), &TextFormat::maxHeight, height); }
void ObjText::setAlignment(Alignment alignment) const { setFormat(find<Label>(), &TextFormat::alignment, alignment); }
void ObjText::setLinePitch(int gap) const { setFormat(find<Label>(), &TextFormat::linePitch, gap); }
void ObjText::setSidePitch(int gap) const { setFormat(find<Label>(), &TextFormat::sidePitch, gap); }

void ObjText::setTopColor(Color color) const { setColorOf(find<Label>(), &TextColors::top, color); }
void ObjText::setBottomColor(Color color) const { setColorOf(find<Label>(), &TextColors::bottom, color); }
void ObjText::setBorderColor(Color color) const { setColorOf(find<Label>(), &TextColors::border, color); }

void ObjText::setTint(Color color) const {
    if (auto* label = find<Label>()) label->color = color;
}

void ObjText::setPivotsOnMiddle(bool on) const {
    if (auto* label = find<Label>()) label->pivotsOnMiddle = on;
}

void ObjText::setPivot(Vec2 pivot) const {
    if (auto* label = find<Label>()) label->pivot = pivot;
}

std::optional<int> ObjText::halfWidthLength() const {
    return readIfAlive(find<Label>(), [](const Label& label) { return tamakaze::halfWidthLength(label.text()); });
}

std::optional<int> ObjText::characterCount() const {
    return readIfAlive(find<Label>(), [](const Label& label) {
        const std::vector<int>& lengths = label.layout().lineLengths;
        return std::accumulate(lengths.begin(), lengths.end(), 0);
    });
}

std::optional<std::vector<int>> ObjText::lineLengths() const {
    return readIfAlive(find<Label>(), [](const Label& label) { return label.layout().lineLengths; });
}

std::optional<double> ObjText::width() const {
    return readIfAlive(find<Label>(), [](const Label& label) { return label.layout().width; });
}

std::optional<double> ObjText::height() const {
    return readIfAlive(find<Label>(), [](const Label& label) { return label.layout().height; });
}

}  // namespace tamakaze
