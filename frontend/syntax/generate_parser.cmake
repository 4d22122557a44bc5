# Runs ANTLR (TOOL) on GRAMMAR, with the lexer's TOKEN_KINDS as its vocabulary, writing to FOLDER.

file(READ ${TOKEN_KINDS} table)
string(REPLACE ";" "<semicolon>" table "${table}")
string(REPLACE "[" "<open>" table "${table}")
string(REPLACE "]" "<close>" table "${table}")
string(REGEX MATCHALL "\n[A-Z]+\\([^\n]+" rows "${table}")

set(number 0)
set(vocabulary "")
foreach(row IN LISTS rows)
    math(EXPR number "${number} + 1")
    string(REGEX MATCH "([A-Z]+)\\(([A-Za-z]+), \"([^\"]*)\"" row "${row}")
    string(APPEND vocabulary "${CMAKE_MATCH_2}=${number}\n")
    if(NOT CMAKE_MATCH_1 STREQUAL NAMED)
        string(APPEND vocabulary "'${CMAKE_MATCH_3}'=${number}\n")
    endif()
endforeach()
string(REPLACE "<semicolon>" ";" vocabulary "${vocabulary}")
string(REPLACE "<open>" "[" vocabulary "${vocabulary}")
string(REPLACE "<close>" "]" vocabulary "${vocabulary}")
file(WRITE ${FOLDER}/JavaTokens.tokens "${vocabulary}")

# A relative name keeps the checkout's path out of the generated text, which compiler caches then share.
cmake_path(GET GRAMMAR PARENT_PATH directory)
cmake_path(GET GRAMMAR FILENAME name)
execute_process(COMMAND ${TOOL} -Dlanguage=Cpp -Werror -no-listener -package jhorn::frontend::grammar
                        -lib ${FOLDER} -o ${FOLDER} ${name}
                WORKING_DIRECTORY ${directory} COMMAND_ERROR_IS_FATAL ANY)

file(STRINGS ${FOLDER}/JavaParser.cpp predictions REGEX "adaptivePredict")
if(predictions)
    file(RENAME ${FOLDER}/JavaParser.cpp ${FOLDER}/JavaParser.rejected.cpp)
    message(FATAL_ERROR "${name} is not LL(1): look for adaptivePredict in ${FOLDER}/JavaParser.rejected.cpp")
endif()
