#include "game/key_tape.hpp"

#include <algorithm>

namespace tamakaze {

KeyTape::KeyTape() {
    using namespace vk;
    for (const Key key : {Left, Right, Up, Down, Shot, Bomb, Slow, User1, User2, Ok, Cancel}) addKey(key);
}

void KeyTape::addKey(int id) {
    if (std::ranges::count(tracks_, id, &Track::id) == 0) tracks_.push_back({id});
}

void KeyTape::record(int frame, const Input& input, std::vector<KeyEvent>& events) {
    for (Track& track : tracks_) {
        const KeyState state = input.virtualKey(track.id);
        if (frame == 0 || state != track.state) events.push_back({track.id, frame, static_cast<int>(state)});
        track.state = state;
    }
}

void KeyTape::play(int frame, Input& input, const std::vector<KeyEvent>& events) {
    for (; played_ < events.size() && events[played_].frame <= frame; ++played_) {
        const auto track = std::ranges::find(tracks_, events[played_].key, &Track::id);
        if (track != tracks_.end()) track->state = static_cast<KeyState>(events[played_].state);
    }
    for (const Track& track : tracks_) input.setVirtualKey(track.id, track.state);
}

}  // namespace tamakaze
