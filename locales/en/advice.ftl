## Advice on a position, and the hints that lead up to it.

hint-look-at-stones = Look at { $stones-and }.
situation-five = { $side } can win at once.
situation-win = { $side } has a forced win { $means }, in { moves-in-words }.
situation-standing-threat = { $enemy } has { $shape }, which has to be answered.
situation-hidden-threat = { $enemy } threatens to win { $means }, in { moves-in-words }. Defend, or keep making threats of your own.
situation-no-stone = No stone can be played without harm.
situation-press = No threat of { $enemy }'s was found, so { $side } is free to attack. Look for a three or a four that does a second job.
situation-build = No threat of { $enemy }'s was found. Use the time to add to { $side }'s own lines.
situation-restrain = No forced win was found for either side, but { $enemy }'s lines are growing. Get in their way.
situation-open = There are no lines to build on or to block yet. Stay near the centre and the stones.
advice-pass = Pass: every stone is forbidden or loses.
purpose-none = { $point } touches no line yet, and takes room for later.
sure-five = That wins the game.
sure-wins = Proved: it wins { $means }, in { moves-in-words }.
sure-loses = Proved: { $enemy } then wins { $means }, as after every move not listed before it.
sure-holds = Proved: it leaves { $enemy } no win by fours or threats. The engine's opinion gives { $side } about { $percent }%.
sure-opinion = The engine gives { $side } about { $percent }%. That is an opinion, not a proof.
means-force = by force

## What a move does on the board: the lines that it builds and cuts, and the threats that it makes, prepares or meets.

purpose-blocks-four = { $point } blocks { $enemy }'s four, { $stones }.
purpose-blocks-three = { $point } blocks { $enemy }'s open three, { $stones }.
purpose-stops-fork = { $point } stops { $enemy }'s fork at { $first }, which would make { $made }.
purpose-stops-vcf = { $point } stops { $enemy }'s win by fours, which would start at { $first }.
purpose-takes-point = { $point } takes the point where { $enemy } would make { $made }.
purpose-keeps-initiative = { $point } makes { $made }, which has to be answered, so { $side } keeps the initiative.
purpose-prepares-fork = { $point } prepares a fork: { $first } would then make { $made }.
purpose-prepares-vcf = { $point } threatens to win by fours, starting at { $first }.
purpose-cuts = { $point } cuts into { $enemy }'s lines: { $parts-and }.
purpose-builds = { $point } builds { $parts-and }, for threats to come.
purpose-lifts-foul = { $point } lifts the foul at { $other }.
material-two = a two ({ $stones })
material-three = a closed three ({ $stones })
