#pragma once

#include <string_view>
#include <vector>

#include "tamakaze/obj.hpp"
#include "tamakaze/text_style.hpp"

namespace tamakaze {

class Assets;

class ObjText : public ObjRender {
public:
    using ObjRender::ObjRender;

    static ObjText create(World& world, Assets& assets, ScriptId owner = noScript);

    /// It may hold the tags `[r]`, `[font size=N]`, `[font clear]` and `[ruby rb="base" rt="reading"]`.
    void setText(std::u16string_view text) const;
    void setReadsTags(bool on) const;

    /// A name that the game has not installed gives the fallback font.
    void setFont(std::u16string_view name) const;
    /// The height of a line, in pixels.
    void setFontSize(int size) const;
    void setBold(bool on) const;

    /// Each character's colour runs from top to bottom.
    void setTopColor(Color color) const;
    void setBottomColor(Color color) const;
    void setBorderColor(Color color) const;
    void setBorder(Border border) const;
    void setBorderWidth(int width) const;
    /// Multiplies all of them, as `setColor` and `setAlpha` do.
    void setTint(Color color) const;

    /// Lines wrap at this width, and are aligned within it.
    void setMaxWidth(int width) const;
    /// Lines below this height are dropped.
    void setMaxHeight(int height) const;
    void setAlignment(Alignment alignment) const;
    void setLinePitch(int gap) const;
    void setSidePitch(int gap) const;

    /// Scale and angles act about the middle of the text, or else about the pivot.
    void setPivotsOnMiddle(bool on) const;
    void setPivot(Vec2 pivot) const;

    /// Of the text as given, tags included, with a full-width character counted twice.
    std::optional<int> halfWidthLength() const;
    /// Of what is printed.
    std::optional<int> characterCount() const;
    std::optional<std::vector<int>> lineLengths() const;
    std::optional<double> width() const;
    std::optional<double> height() const;
};

}  // namespace tamakaze
