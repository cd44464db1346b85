#pragma once

#include <vector>

#include "formats/replay.hpp"
#include "game/input.hpp"

namespace tamakaze {

/// Records a stage's virtual keys as changes of state, or plays such a recording into them.
class KeyTape {
public:
    KeyTape();

    /// Puts one more virtual key on the tape.
    void addKey(int id);

    void record(int frame, const Input& input, std::vector<KeyEvent>& events);
    /// Frames must come in order.
    void play(int frame, Input& input, const std::vector<KeyEvent>& events);

private:
    struct Track {
        int id;
        KeyState state = KeyState::Free;
    };

    std::vector<Track> tracks_;
    std::size_t played_ = 0;
};

}  // namespace tamakaze
