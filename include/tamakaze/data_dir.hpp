#pragma once

// The folder of Tamakaze's own scripts, art and sound. The CMake target Tamakaze::Tamakaze defines it.
#ifndef TAMAKAZE_DATA_DIR
#define TAMAKAZE_DATA_DIR "/usr/local/share/tamakaze"
#endif
