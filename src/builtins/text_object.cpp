#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"
#include "tamakaze/obj_text.hpp"

namespace tamakaze::builtins {
namespace {

void setVertexColor(ObjText text, std::uint8_t alpha, Color color) { text.setTint({color.r, color.g, color.b, alpha}); }

}  // namespace

void bindTextObjects(const Binder& api) {
    api.constant("BORDER_NONE", Border::None);
    api.constant("BORDER_FULL", Border::Full);
    api.constant("BORDER_SHADOW", Border::Shadow);
    api.constant("ALIGNMENT_LEFT", Alignment::Left);
    api.constant("ALIGNMENT_RIGHT", Alignment::Right);
    api.constant("ALIGNMENT_CENTER", Alignment::Center);

    api.bind<&Assets::installFont>("InstallFont(path)");
    api.bind<[](Script& script, Assets& assets) { return ObjText::create(script.world, assets, script.id); }>(
        "ObjText_Create()");
    api.bind<&ObjText::setText>("ObjText_SetText(object, text)");
    api.bind<&ObjText::setReadsTags>("ObjText_SetSyntacticAnalysis(object, on)");

    api.bind<&ObjText::setFont>("ObjText_SetFontType(object, name)");
    api.bind<&ObjText::setFontSize>("ObjText_SetFontSize(object, size)");
    api.bind<&ObjText::setBold>("ObjText_SetFontBold(object, on)");
    api.bind<&ObjText::setTopColor>("ObjText_SetFontColorTop(object, red, green, blue)");
    api.bind<&ObjText::setBottomColor>("ObjText_SetFontColorBottom(object, red, green, blue)");
    api.bind<&ObjText::setBorder>("ObjText_SetFontBorderType(object, type)");
    api.bind<&ObjText::setBorderWidth>("ObjText_SetFontBorderWidth(object, width)");
    api.bind<&ObjText::setBorderColor>("ObjText_SetFontBorderColor(object, red, green, blue)");
    api.bind<setVertexColor>("ObjText_SetVertexColor(object, alpha, red, green, blue)");

    api.bind<&ObjText::setMaxWidth>("ObjText_SetMaxWidth(object, width)");
    api.bind<&ObjText::setMaxHeight>("ObjText_SetMaxHeight(object, height)");
    api.bind<&ObjText::setAlignment>("ObjText_SetHorizontalAlignment(object, alignment)");
    api.bind<&ObjText::setLinePitch>("ObjText_SetLinePitch(object, gap)");
    api.bind<&ObjText::setSidePitch>("ObjText_SetSidePitch(object, gap)");
    api.bind<&ObjText::setPivot>("ObjText_SetTransCenter(object, x, y)");
    api.bind<&ObjText::setPivotsOnMiddle>("ObjText_SetAutoTransCenter(object, on)");

    api.bind<&ObjText::halfWidthLength>("ObjText_GetTextLength(object)");
    api.bind<&ObjText::characterCount>("ObjText_GetTextLengthCU(object)");
    api.bind<&ObjText::lineLengths>("ObjText_GetTextLengthCUL(object)");
    api.bind<&ObjText::width>("ObjText_GetTotalWidth(object)");
    api.bind<&ObjText::height>("ObjText_GetTotalHeight(object)");
}

}  // namespace tamakaze::builtins
