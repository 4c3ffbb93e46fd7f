# One build for both targets: natively it makes the tests, under Emscripten the WebAssembly.
cmake_minimum_required(VERSION 3.25)
project(ruleseer LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/toolchain.cmake)
include(cmake/minisat.cmake)
include(cmake/libraries.cmake)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  enable_testing()
  include(cmake/tests.cmake)
endif()
