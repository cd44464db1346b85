#include "engine/list_screen.hpp"

#include "base/math.hpp"
#include "base/text.hpp"
#include "game/game.hpp"

namespace tamakaze {
namespace {

Value valueOf(const std::string& text) { return Value::string(toUtf16(text)); }
Value valueOf(bool truth) { return Value::boolean(truth); }

}  // namespace

void showPage(Game& list, const ListPage& page) {
    const auto column = [&](auto ListRow::*member) {
        std::vector<Value> values;
        values.reserve(page.rows.size());
        for (const ListRow& row : page.rows) values.push_back(valueOf(row.*member));
        return Value::array(values);
    };
    ValueMap& data = list.commonData.create(u"");
    data[u"isNew"] = valueOf(true);
    data[u"title"] = valueOf(page.title);
    data[u"hint"] = valueOf(page.hint);
    data[u"adjusts"] = valueOf(page.adjusts);
    data[u"cursor"] = Value(page.cursor);
    data[u"labels"] = column(&ListRow::label);
    data[u"values"] = column(&ListRow::value);
    data[u"images"] = column(&ListRow::image);
    data[u"texts"] = column(&ListRow::text);
    data[u"footnotes"] = column(&ListRow::footnote);
    data[u"areFaulty"] = column(&ListRow::isFaulty);
}

ListEvent takeEvent(Game& list) {
    ValueMap& data = list.commonData.create(u"");
    const int action = math::toInt(std::exchange(data[u"action"], {}).toReal());
    return {static_cast<ListEvent::Action>(action), math::toInt(data[u"cursor"].toReal())};
}

}  // namespace tamakaze
