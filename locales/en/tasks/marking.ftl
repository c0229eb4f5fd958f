## What the tasks that are answered by marking points share.

mark-missed = Missed: { $statement }
mark-wrong = Wrong: { $statement }
marks-all-found =
    { $points-count ->
        [one] { $points } is the only one.
       *[other] there are { $points-number }: { $points-and }.
    }
marks-none = there is no such point.
marks-missed = you missed { $missed-and }.
marks-wrong =
    { $wrong-count ->
        [one] { $wrong } does not belong.
       *[other] { $wrong-and } do not belong.
    }
marks-missed-and-wrong = you missed { $missed-and }; { marks-wrong }
hint-mark = Mark { $points-and }.
