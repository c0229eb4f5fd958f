### Every variable that a message can have, with its type in the program. A name means the same in all messages.
### docs/messages.md lists the forms that each type can take, such as $points-and.
###
### $point, $at, $other, $stone, $first, $next, $block, $reply, $better, $five, $wanted (Point)
### $centre, $corner (Point): the middle of the board, and its upper right corner
### $points, $stones, $missed, $wrong, $line (Points)
### $played (Move): a point or a pass
### $side, $enemy, $winner, $loser (Colour): $side is the one that the sentence is about
### $foul (Foul)
### $direction (Direction)
### $rules, $stated (Ruleset)
### $size (Size)
### $count, $number, $total, $length, $percent, $width, $height, $fours, $threes (usize)
### $attempts, $lessons, $games, $longest, $score, $best (usize)
### $rating, $start, $end, $lowest, $highest (u16): ratings
### $level (u8): the computer's, from 1 to 8
### $text, $typed, $id, $path, $flag, $date, $since, $time, $change (String): the same in every language
### $detail (String): what the system, or a reader of files, says in English
### $before, $after (String): the two parts of a list that are being joined
### $prose (Prose): an author's text
### $made, $shape, $goal, $means, $area, $title, $name, $label, $setting, $outcome, $certainty (Phrase): a name
### $cause (Phrase): a clause that gives a reason
### $statement (Phrase): a whole sentence that is quoted
### $parts, $causes (Phrases)
