#include "tamakaze/run.hpp"

int main(int argc, char** argv) { return tamakaze::run(argc, argv); }
