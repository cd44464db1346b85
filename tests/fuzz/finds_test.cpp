// Each file in finds/ once crashed or hung its target.
#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/temp_folder.hpp"

namespace tamakaze {
namespace {

TEST(Finds, AreHarmless) {
    const std::map<std::string, void (*)(std::string_view)> targets{{"texts", fuzz::texts},
                                                                    {"effects", fuzz::effects},
                                                                    {"binaries", fuzz::binaries},
                                                                    {"json", fuzz::json},
                                                                    {"scripts", fuzz::scripts}};
    for (const auto& file : std::filesystem::directory_iterator(TAMAKAZE_SOURCE_DIR "/tests/fuzz/finds")) {
        const std::string target = file.path().extension().string().substr(1);
        EXPECT_NO_THROW(targets.at(target)(contentsOf(file.path()))) << file.path();
    }
}

}  // namespace
}  // namespace tamakaze
