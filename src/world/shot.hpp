#pragma once

#include <vector>

#include "base/shapes.hpp"
#include "tamakaze/obj_shot.hpp"
#include "world/mover.hpp"

namespace tamakaze {

class Field;
struct Handled;
struct ShotData;
template <class Entry>
struct Look;

/// Why a shot is deleted. The values are those of ph3's EV_DELETE_SHOT_ events.
enum class ShotEnd { Immediate = 18, ToItem = 19, Fade = 20 };

/// A shot waiting in another.
struct Child {
    ObjectId id;
    Age due;  ///< In the parent's running age.
    int distance, angle;
};

struct Children {
    void clear() { waiting.clear(); }

    Age clockStart = 0;
    std::vector<Child> waiting;  ///< The next to be released is last.
};

/// What a shot needs only now and then. While nothing is due, the kernels move it without looking here.
struct Shot : Mover {
    static constexpr bool holds(ObjectKind kind) { return kind >= ObjectKind::Shot && kind <= ObjectKind::CurvedLaser; }

    /// ph3 quirk: resistance to spells is this penetration, and nothing else.
    static constexpr double resistant = 16777216;
    static constexpr double normalPenetration = 5;
    static constexpr Age fadeLength = 30;

    Shot() { blend = Blend::None; }  // Which leaves the choice to the sheet.

    bool prepareForMove(World& world) override;
    void update(World& world) override;
    void onRemove(World& world) override;
    void onPatternGraphic(World& world, int patternGraphic) override;

    bool isLaser() const { return kind != ObjectKind::Shot; }
    bool isFading() const { return fadeEnd != never; }
    int delayAt(Age age) const { return std::max(delayEnd - age, 0); }
    Vec3f rotationAt(Age age) const {
        return {rotation.x, rotation.y, rotation.z + spin * static_cast<float>(age - spinSince)};
    }

    void setGraphic(Field& field, Row row, int newGraphic);
    /// The same, with the spin from that side's sheet.
    void setGraphic(Field& field, Row row, int newGraphic, Side spinsAs);
    /// Looks its graphic up again, after a sheet was loaded.
    void refreshLook(Field& field, Row row);
    void setDelay(Field& field, Row row, int frames);
    void setDeleteFrame(Field& field, Row row, int frames);
    void setPenetration(Field& field, double hits);
    void addChild(Field& field, Row row, ObjectId child, int frame, int distance, int angle);
    void fade(Field& field, Row row);

    /// Tells the scripts, leaves items if it turns into them, and deletes the shot.
    void end(Field& field, ShotEnd why);

    bool hasOwnShape(Age age) const {
        return harmful && !customShape && !isFading() && age >= delayEnd &&
               (handled ? handlerGivesShape() : look != nullptr);
    }
    /// Appends its own shapes, or at least those that reach into `near`.
    virtual void addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const;

    const Look<ShotData>* look = nullptr;  ///< Null if no sheet defines the graphic.
    Handled* handled = nullptr;
    double damage = 1;
    double penetration = normalPenetration;
    Recycler<Children>::Loan children;
    int graphic = 0;
    float spin = 0;  ///< Degrees a tick, added to `rotation.z` from the age `spinSince` on.
    Age spinSince = 0;
    Age deleteAt = never;
    Age fadeEnd = never;
    int negativeDelay = 0;  ///< ph3 quirk: it holds the shot for one update, and reads back as it was given.
    Age nextGraze = 0;      ///< The first pass of contacts in which it can be grazed.
    Side side = Side::Enemy;
    Blend sourceBlend = Blend::None;
    bool autoDelete = true;
    bool harmful = true;
    bool customShape = false;
    bool leavesItems = true;
    bool countsAsSpell = false;

protected:
    /// Where its items appear.
    virtual void addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const;

private:
    bool handlerGivesShape() const;
    bool addHandlersShape(Vec2 at, std::vector<Shape>& shapes) const;
    void releaseChildren(Field& field, Row row, Age runningAgeNow);
    void expire(Field& field, Row row);
    void wakeForTimers(Rows& rows, Row row) const;
    void leaveItems(Field& field);
};

}  // namespace tamakaze
