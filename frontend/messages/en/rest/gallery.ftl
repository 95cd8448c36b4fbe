gallery-title = Gallery
gallery-by = Designs by { $author }
gallery-invitation = Draw a picture, and we make it a puzzle
gallery-invitation-note = We place the mines and clues, so that it needs no guess.
gallery-open-workshop = Open the workshop
gallery-draw = Draw your own
gallery-search = Search titles and authors
gallery-order = Order
gallery-order-new = Newest
gallery-order-liked = Best liked
gallery-order-hard = Hardest
gallery-featured-shelf = Featured
gallery-no-match = No design matches
gallery-shelf = Designs
gallery-see-them = See them in the gallery
gallery-all = All designs

gallery-untitled = Untitled
gallery-draft = Draft
gallery-hidden = Hidden by staff
gallery-hidden-note = Staff have hidden this. Only you can see it.
gallery-featured = Featured
gallery-solved = Solved
gallery-grade = Grade
gallery-cells = Cells
gallery-stalls = Stalls
gallery-solves = Solves
gallery-likes = Likes
gallery-missing = This design is not in the gallery

gallery-play = Play
gallery-play-again = Play again
gallery-like = Like
gallery-share = Share this design
gallery-link-copied = Link copied.
gallery-download = Download .puz
gallery-edit-copy = Edit a copy
gallery-delete = Delete
gallery-delete-question = Delete this design?
gallery-delete-warning = It leaves the gallery with its likes and solves, and cannot be brought back.
gallery-report = Report
gallery-report-title = Report this design
gallery-report-reason = What is wrong with it?
gallery-report-help = Only staff read this.
gallery-reported = Thank you. Staff will look at it.

gallery-solve-count =
    { $count ->
        [one] { $count } solve
       *[other] { $count } solves
    }
gallery-like-count =
    { $count ->
        [one] { $count } like
       *[other] { $count } likes
    }
