#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

namespace tamakaze {

inline std::string contentsOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// An empty folder that lasts as long as the test.
class TempFolder {
public:
    TempFolder() : path_(testing::TempDir() + "tamakaze-XXXXXX") {
        EXPECT_NE(mkdtemp(path_.data()), nullptr);
        path_ = std::filesystem::canonical(path_) / "";
    }
    TempFolder(const TempFolder&) = delete;
    ~TempFolder() { std::filesystem::remove_all(path_); }

    /// The folder's own ends in `/`.
    std::string path(const std::string& name = {}) const { return path_ + name; }

    /// Makes missing folders, and gives the file's path.
    std::string write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
        std::ofstream(path(name), std::ios::binary) << bytes;
        return path(name);
    }

    std::string read(const std::string& name) const { return contentsOf(path(name)); }
    bool has(const std::string& name) const { return std::filesystem::exists(path(name)); }

private:
    std::string path_;
};

}  // namespace tamakaze
