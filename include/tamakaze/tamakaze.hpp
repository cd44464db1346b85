#pragma once

// All that a program needs.
#include "tamakaze/engine.hpp"
#include "tamakaze/run.hpp"
#include "tamakaze/sprites.hpp"
