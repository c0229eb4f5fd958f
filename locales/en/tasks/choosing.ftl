## What the tasks that ask about one point, and are answered by choosing, share.

lack-true-choice = { $point } makes { $made }, which is none of the choices
choice-in-fact = in fact { $statement }
hint-no-shape = No line through the point holds a shape.
hint-look-along = Look along { $parts-and }.
seen-lines =
    Of the four lines through { $point }, { $count ->
        [0] none matters
        [one] one matters
       *[other] { $count-word } matter
    } here.
