#pragma once

#include "world/object.hpp"
#include "world/tracks/names.hpp"

namespace tamakaze {

class Scenery;

/// The tracks that are playing. Each target has a dense list, so a frame is a tight loop over each.
class Tracks {
public:
    explicit Tracks(Scenery& scenery) : scenery_(scenery) {}

    void play(Renderable& object, TrackTarget target, const Track& track, const TrackOptions& options);
    void tween(Renderable& object, TrackTarget target, const Keyframe& key, const TrackOptions& options);
    void stop(Object& object, TrackTarget target);
    void stopAll(Object& object);
    /// Stops the object's variable track if it drives this one.
    void stopVariable(Object& object, std::u16string_view name);
    void setPaused(Object& object, bool paused);

    /// Deletes the objects whose tracks asked for it in the last frame.
    void removeSpent();
    /// One frame of every track. It runs no callback.
    void advance();
    void announceEnds();

private:
    /// What follows the present key.
    struct Plan {
        bool isOver() const { return passesLeft == 0 && nextKey == track.keys().size(); }

        Track track;
        Vec2 base;
        std::uint32_t nextKey = 0;
        int passesLeft = 0;                    ///< After this one; -1 for ever.
        std::unique_ptr<TrackOptions> extras;  ///< Only if there is a variable or a callback.
    };

    /// The way to the present key: all that most frames need, in one line of the cache.
    struct Leg {
        Renderable* object;
        Vec2 from, to;
        std::unique_ptr<Plan> plan;  ///< A lone key needs none.
        std::int32_t frame = 0, length = 0;
        ObjectId id;
        Easing easing = Easing::Linear;
        bool running = true;
        bool deletes = false;
    };

    struct End {
        ObjectId object;
        std::function<void(ObjAnim)> announce;
    };

    template <TrackTarget target>
    void advance();
    Leg& start(Renderable& object, TrackTarget target, const TrackOptions& options);
    static void aim(TrackTarget target, Leg& leg, const Keyframe& key, Vec2 base);
    static void takeNextKey(TrackTarget target, Leg& leg);
    void finish(TrackTarget target, Leg& leg);
    std::vector<Leg>& legsOf(TrackTarget target) { return legs_[static_cast<std::size_t>(target)]; }

    Scenery& scenery_;
    std::array<std::vector<Leg>, targetCount> legs_;
    std::vector<ObjectId> spent_;
    std::vector<End> ends_;
};

}  // namespace tamakaze
