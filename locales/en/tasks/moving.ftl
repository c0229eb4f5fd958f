## What the tasks that are answered with a move share.

hint-look-through = Look along { $direction } through { $stones-and }.
hint-look-at-column = Look along column { $point-column }.
hint-play = Play { $point }.
