#pragma once

#include <cstddef>
#include <cstdint>

// What a game may ask for. Each limit is far above real use, and turns a crash or a hang into an error.
namespace tamakaze::limits {

/// Memory that a run may take in all. This stops whatever piles up and has no limit of its own.
constexpr std::size_t gameBytes = std::size_t{3} << 30;

/// Elements of one array or string: half a gigabyte of reals. Doubling an array in a loop gets here in a moment.
constexpr std::size_t arrayLength = std::size_t{1} << 26;

/// Arrays within arrays. Printing, comparing and freeing them recurse.
constexpr std::size_t arrayNesting = 256;

/// Words, numbers and marks in a script with its includes.
constexpr std::size_t scriptTokens = 2'000'000;

/// Blocks and brackets within one another, in a script. The parser recurses through them.
constexpr std::size_t syntaxNesting = 256;

/// Levels of a script's syntax tree, which the compiler recurses through. Each operator of `a + b + c` adds one.
constexpr std::size_t syntaxHeight = 2000;

/// Syntax errors that `check` shows for one script. It parses the script again after each.
constexpr int syntaxErrors = 50;

/// Files that include one another, each inside the last.
constexpr int includeNesting = 200;

/// Bytes for one script's unfinished calls and tasks: room for a million tasks, or recursion as deep.
constexpr std::size_t scriptFrameBytes = std::size_t{512} << 20;

/// Bytes for the arrays, calls and tasks of all scripts together.
constexpr std::size_t scriptBytes = std::size_t{1} << 30;

/// Steps of one event or top level, with the tasks that it resumes and the events that it sends. A step is about one
/// operator. They take us a few seconds, and would freeze ph3 for about a minute.
constexpr std::int64_t scriptSteps = 2'000'000'000;

/// Events that reach a script while it is handling another. Each takes room on the processor's stack.
constexpr int eventNesting = 200;

/// The width or precision in a format of `rtos` and `vtos`.
constexpr std::size_t formatWidth = 10'000;

/// Objects alive at once in a stage or a package: about 3 GB of shots.
constexpr std::size_t objects = 8'000'000;

/// Scripts running inside one another, through events or loading. Each takes a little of the native stack.
constexpr int nestedScripts = 200;

/// Messages that handlers send from within messages.
constexpr int nestedMessages = 200;

/// Numbers given to one handler.
constexpr std::size_t handlerArguments = 8;

/// Arguments given to one script.
constexpr int scriptArguments = 65536;

/// Items that one laser turns into. A script chooses both its length and their distance.
constexpr std::size_t itemsFromOneLaser = 100'000;

/// Pixels along a side of an image, which graphics cards cannot exceed, and in all of it: 256 MB once decoded.
constexpr int imageSide = 16384;
constexpr int imagePixels = 8192 * 8192;

/// Vertices of one primitive or sprite list. A list that is never cleared gets here in the end.
constexpr std::size_t vertices = std::size_t{1} << 24;

/// Steps that a trajectory adds in one tick.
constexpr int trajectorySteps = 1000;

/// An effect file's size and techniques, the numbers in its parameters, and the samplers of one technique.
/// The last two are what every OpenGL 3.3 driver has room for.
constexpr std::size_t shaderBytes = std::size_t{1} << 20;
constexpr std::size_t shaderTechniques = 256;
constexpr std::size_t shaderValues = 1000;
constexpr std::size_t shaderSamplers = 16;

/// Characters of a text object that are laid out.
constexpr std::size_t textCharacters = 1'000'000;

/// Text is drawn no larger than this, and its border no wider, in pixels.
constexpr int fontSize = 1024;
constexpr int textBorderWidth = 128;

/// Any one file of a game. The largest real ones are pieces of music in WAV.
constexpr std::size_t fileBytes = std::size_t{512} << 20;

/// A file in an archive, once unpacked; and an archive's list of files, which has room for 100,000.
constexpr std::size_t unpackedBytes = fileBytes;
constexpr std::size_t archiveTableBytes = std::size_t{16} << 20;

/// A sheet, mesh or other text file, and a script with its includes. The largest real ones have under a megabyte.
constexpr std::size_t textFileBytes = std::size_t{32} << 20;

/// A sound's sample rate. The work of playing it grows with this.
constexpr int soundFramesPerSecond = 384000;

/// Orders that wait for the sound device. More are dropped, since they pile up only once the device is lost.
constexpr std::size_t waitingSoundOrders = 1 << 16;

/// Files and folders that the script menu searches. The largest real games have 2,000.
constexpr int filesSearched = 50000;

/// Keys of one track, and frames of one key: half a year.
constexpr std::size_t trackKeys = 1'000'000;
constexpr int keyFrames = 1'000'000'000;

/// Pattern ids and tile numbers, which index tables.
constexpr int patternIds = 1 << 20;
constexpr int tileNumbers = 1 << 20;

/// Sprites in one burst, and ticks that a sprite is advanced by in one call.
constexpr int burstPieces = 10'000;
constexpr int advancedTicks = 100'000;

/// A tile map's layers, its cells in all of them (256 MB), and those of one layer that a tick scans and draws.
constexpr int mapLayers = 256;
constexpr int mapCells = 1 << 26;
constexpr int cellsInView = 1 << 21;

/// Shown for one def file or sheet. Finding each one's line takes a pass over the text.
constexpr int warningsPerFile = 20;

}  // namespace tamakaze::limits
