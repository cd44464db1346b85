#pragma once

// All that a program with handlers needs.
#include "tamakaze/engine.hpp"
#include "tamakaze/run.hpp"
