#pragma once

#include <exception>
#include <map>
#include <string>
#include <vector>

// Plain HLSL, through glslang and SPIRV-Cross.
namespace tamakaze::hlsl {

/// The first thing that is wrong with a text.
struct Error : std::exception {
    Error(int at, std::string cause, std::string word = {})
        : line(at), message(std::move(cause)), token(std::move(word)) {}

    int line;
    std::string message;
    std::string token;  ///< On that line, if it is known.
};

/// Expands macros and drops comments. Every token stays on its line.
std::string preprocess(const std::string& text);

/// A static global of numbers: `count` elements, each of `rows` by `columns`.
struct Global {
    int count = 1, rows = 1, columns = 1;
    bool isArray = false;
    std::vector<float> values;  ///< Row by row. Empty unless it is a constant.
};

std::map<std::string, Global> globalsOf(const std::string& declarations);

struct Translation {
    std::string glsl;                   ///< GLSL 3.30, less its `#version` line.
    std::vector<std::string> samplers;  ///< Those in use. In the GLSL, they are `engineSampler0` and so on.
};

/// Translates the pixel shader `engineMain`. Its result becomes `engineResult`, and its uniforms members of `engine`.
Translation translate(const std::string& text);

}  // namespace tamakaze::hlsl
