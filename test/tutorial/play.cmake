# Plays the tutorial's game from the start, and then from its save: cmake -DGAME=... -P play.cmake
file(REMOVE save.txt)
foreach(story "^[a-z]+ at 2.*landed.*saved the game.*reached the exit.*pushed the crate [5-9]\\."
              "^loaded the saved game\n[a-z]+ at 1[56].*reached the exit")
  execute_process(COMMAND ${GAME} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "${story}" OR NOT output MATCHES "the enemy hit the player")
    message(FATAL_ERROR "The game did not tell this story, with a hit by the enemy in it: ${story}\n${output}")
  endif()
endforeach()
