## What the tasks share whose answers must not lose by force.

loss-summary = { $enemy } then wins in { moves-in-words }, starting at { $first }.
holds-proved = After { $point }, { $enemy } has no win by fours or threats. That is proved.
holds-unrefuted = After { $point }, no forced win was found for { $enemy }, though the search did not reach the end.
