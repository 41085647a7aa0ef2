cmake_minimum_required(VERSION 3.20)
project(ProveExample LANGUAGES CXX)

find_package(Mangala 0.1 REQUIRED)

add_executable(prove_example prove_example.cpp)
target_link_libraries(prove_example PRIVATE mangala::engine)
