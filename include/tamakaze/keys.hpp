#pragma once

/// The virtual keys that every game has. The values are those of ph3's VK_ constants.
namespace tamakaze::vk {

enum Key : int { Left, Right, Up, Down, Ok, Cancel, Shot, Bomb, Slow, User1, User2, Pause };

}  // namespace tamakaze::vk
