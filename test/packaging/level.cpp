#include <foothold/level.hpp>

int main(int argc, char** argv) { return argc == 2 && foothold::loadLevel(argv[1]).start ? 0 : 1; }
