// Written by `make schema`.

export interface paths {
    "/api/v1/analysis/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description What a position proves, its simplest step, and each hidden cell's odds.
         *
         *     An open daily is refused, and so is the caller's own ranked game or race in play.
         */
        post: operations["analyse_position"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/analysis/read/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Read a position from rows of text or a JSMinesweeper .mine file, which is the body. */
        post: operations["read_position"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/guest/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start playing without signing up. */
        post: operations["create_guest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/login/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Sign in. A calling guest's games move to the account, and the guest's token ends. */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/logout/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Revoke the token that this request carries. */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/password/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Change the password, end every other sign-in, and revoke the personal tokens. */
        post: operations["change_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/register/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Make an account. A calling guest becomes this account, and keeps their games. */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/reset/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Mail a reset link if an account has confirmed this address. The answer is the same. */
        post: operations["request_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/reset/check/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Whose mailed link this is, if it still works. Checking does not use it up. */
        post: operations["check_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/reset/confirm/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Set a password with the `uid` and `token` of a mailed link, and revoke every token. */
        post: operations["confirm_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/session/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Who is calling, if anyone, and the CSRF token that a browser needs to use the cookie. */
        get: operations["get_session"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/collections/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The sets of fixed boards, the campaign first, with how far the caller has come. */
        get: operations["list_collections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/collections/{slug}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description One collection's boards in order, with the caller's progress at each. */
        get: operations["get_collection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/dailies/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A day's dailies, and the caller's standing in each. */
        get: operations["list_dailies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/dailies/calendar/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A month of the archive, with the caller's results on each day. */
        get: operations["get_daily_calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The gallery: published designs, without their mines. */
        get: operations["list_designs"];
        put?: never;
        /** @description Keep a new draft, and judge it. It is private, and need have no mines yet. */
        post: operations["create_design"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A published design, or one of the caller's own. Only its author gets its board. */
        get: operations["get_design"];
        /** @description Replace a draft, and judge it. A change to its board cancels its finishing. */
        put: operations["save_design"];
        post?: never;
        /** @description Delete a design of the caller's, published or not. Others keep their games on it. */
        delete: operations["delete_design"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/finish/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description How the finishing of a draft stands, without its board. */
        get: operations["get_finishing"];
        put?: never;
        /**
         * @description Have a worker make the draft a proved, deep board of that grade.
         *
         *     Its cells, their colours and its locked cells stay as they are.
         */
        post: operations["finish_design"];
        /** @description Stop finishing the draft, which stays as it is. */
        delete: operations["cancel_finishing"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/like/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Like a published design. It is safe to send twice. */
        put: operations["like_design"];
        post?: never;
        /** @description Take a like back. */
        delete: operations["unlike_design"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/picture.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The design's outline and colours, at the size of a link's preview. */
        get: operations["get_design_png"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The design's outline and colours. */
        get: operations["get_design_svg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/play/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start an unranked game on a design. Nobody else can see a game on a draft. */
        post: operations["play_design"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/proof/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The solver's steps on a design of the caller's, as far as it gets. */
        get: operations["get_design_proof"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/publish/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Put a draft in the gallery, if it is proved to need no guess. It then never changes. */
        post: operations["publish_design"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/puz/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The design as a .puz file, for its author and for those who have solved it. */
        get: operations["get_design_puz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/report/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Ask staff to look at a published design. It is safe to send twice. */
        post: operations["report_design"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/{id}/sheet/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * @description The sheet on which to edit a design of the caller's.
         *
         *     For one that fits on none, `tiling` is null and the cells are its own.
         */
        get: operations["get_design_sheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/sheet/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description An empty piece of a tiling. */
        get: operations["get_sheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/designs/upload/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Open a .puz level as a new draft. The body is the file. */
        post: operations["upload_design"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A drill near the caller's rating. One that they left unanswered then counts as wrong. */
        post: operations["create_drill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills/{id}/answer/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Name one provable cell. Answering again gives the first answer's result. */
        post: operations["answer_drill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills/{id}/give-up/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description See a drill's answer. It counts as wrong, unless it has been answered. */
        post: operations["give_up_drill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills/techniques/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The techniques that have drills, simplest first. */
        get: operations["list_drill_techniques"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/feed/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * @description Records, closed dailies' results, finished races and published designs.
         *
         *     It shows only what a signed-out visitor may see now, so a voided record is left out.
         */
        get: operations["get_feed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's games, newest first. */
        get: operations["list_games"];
        put?: never;
        /** @description Start a game. */
        post: operations["create_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description One of the caller's games, or anyone's finished game. */
        get: operations["get_game"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/carry-on/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start an unranked game from the position before a game's losing move. */
        post: operations["carry_on"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/collection/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Where a game's board stands in its collection, and which comes next. */
        get: operations["get_game_collection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/design/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The design that a game is played on, if it is on one. */
        get: operations["get_game_design"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/draft/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Open the board of a finished Tessera game as a new draft. */
        post: operations["open_game_as_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/evf/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A finished game as an EVF replay. Tentaizu, Tessera and carried-on games have none. */
        get: operations["get_evf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/hint/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The simplest step near the last move, from what is on show. It unranks the game. */
        post: operations["take_hint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/mbf/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The board of a finished game as an MBF file. */
        get: operations["get_mbf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/measures/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The figures of a finished game that competitive players compare. */
        get: operations["get_measures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/moves/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Make a batch of moves, in order, whole or not at all.
         *
         *     Moves after the one that ends the game are dropped. If an answer is lost, send the same
         *     batch again: it is applied only once.
         */
        post: operations["make_moves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/pause/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Stop the clock, which unranks the game. It is safe to send twice. */
        post: operations["pause_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/picture.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The same picture at 1200 × 630, the size of a link's preview. */
        get: operations["get_game_png"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The board of a game that the caller can read, as it stands. */
        get: operations["get_game_svg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/puz/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The board of a finished Tessera game as a .puz file. */
        get: operations["get_puz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/replay/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Every move of a finished game, with the cells that it changed. */
        get: operations["get_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/report/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Whether the caller has reported this win, and whether it still waits for staff. */
        get: operations["get_my_report"];
        put?: never;
        /** @description Ask staff to look at a ranked win that you may watch. It is safe to send twice. */
        post: operations["report_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/resign/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Give up. It is safe to send twice. */
        post: operations["resign_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/resume/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description End a pause. It is safe to send twice. */
        post: operations["resume_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/review/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The coach's review of a finished game. A long one answers 202 until it is ready. */
        get: operations["get_review"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/shape/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The cells and groups of a game that the caller can read. It never changes. */
        get: operations["get_shape"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/solve/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Whether a won game was clean, and if not, why. */
        get: operations["get_solve"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{id}/standing/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Where one of the caller's finished games stands, and their bests at its kind of board. */
        get: operations["get_game_standing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/upload/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Play a board file, unranked. The body is the file.
         *
         *     A .puz level is played as Tessera, a text grid with clues as Tentaizu, and any other as
         *     classic.
         */
        post: operations["upload_board"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/{variant}/{level}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * @description Each player's best result, and the caller's own row however far down it is.
         *
         *     A closed ranking carries an ETag, and answers 304 to a matching `If-None-Match`.
         */
        get: operations["get_leaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/races/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The hundred highest race ratings, the provisional ones last. */
        get: operations["get_race_leaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lessons/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A small board to solve for each technique, simplest first. */
        get: operations["list_lessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The calling player. */
        get: operations["get_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/delete/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Delete the account with its games, scores and tokens. This cannot be undone. */
        post: operations["delete_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/designs/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's drafts and published designs, the last changed first. */
        get: operations["list_my_designs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/email/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Set or remove the address for password resets. Until it is confirmed, each call mails a
         *     link to it.
         */
        post: operations["change_email"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/email/confirm/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Confirm the caller's address. It is safe to send twice. */
        post: operations["confirm_email"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's account, tokens, games and moves, as one file. */
        get: operations["export_my_data"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/following/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The players whom the caller follows. */
        get: operations["list_following"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/following/{username}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Follow a player with a public profile. They are not told. */
        put: operations["follow_player"];
        post?: never;
        /** @description Stop following a player, if the caller does. */
        delete: operations["unfollow_player"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/insights/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description What the caller's latest games say of each technique, their time and their losses. */
        get: operations["get_my_insights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/privacy/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Whether the caller's profile is hidden. */
        get: operations["get_privacy"];
        put?: never;
        /** @description Hide or show the public profile. */
        post: operations["change_privacy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/ratings/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's ratings. Each appears with its first result. */
        get: operations["get_my_ratings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/stats/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's bests, win rates, streaks and progress. */
        get: operations["get_my_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Personal tokens, newest first. */
        get: operations["list_tokens"];
        put?: never;
        /** @description Make a personal token for a client of your own. */
        post: operations["create_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** @description Revoke a personal token. */
        delete: operations["revoke_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/training/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The caller's drill rating, best rush, and mistakes that are waiting. */
        get: operations["get_my_training"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/uploads/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The last boards that the caller brought, newest first, with the progress at each. */
        get: operations["list_uploads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ping/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The server's time. */
        get: operations["ping"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Players with a public profile whose name holds the text, in any case. */
        get: operations["search_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{username}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * @description A player's bests, ranks and streak.
         *
         *     A win at a daily is among the bests once that has closed. The streak counts its day at once.
         */
        get: operations["get_player"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{username}/games/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A player's finished games that anyone may watch, newest first. */
        get: operations["list_player_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{username}/progress/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A player's best at one kind of board, day by day, week by week or month by month. */
        get: operations["get_player_progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{username}/ratings/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A player's ratings. Each appears with its first result. */
        get: operations["get_player_ratings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{username}/report/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Ask staff to look at another account's name. It is safe to send twice. */
        post: operations["report_name"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/practice/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Proved boards with their mines, to play without the server. None is ever ranked. */
        post: operations["get_practice_boards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{id}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description How a board that anyone may play begins. */
        get: operations["get_puzzle_svg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Make a race, as its host. Whoever has its id can join. */
        post: operations["create_race"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description How the race stands. Ask twice a second; once it runs, play its `game`. */
        get: operations["get_race"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/join/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Join before the countdown. It is safe to send twice. */
        post: operations["join_race"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/leave/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Leave before the countdown. After it, resign the game, as this does in a quick race. */
        post: operations["leave_race"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/pacer/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Add the pacer, as the host. It plays at the racers' middle pace. */
        put: operations["add_pacer"];
        post?: never;
        /** @description Take the pacer out again, as the host. */
        delete: operations["remove_pacer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/pacer/replay/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The pacer's moves, once the race has finished. */
        get: operations["get_pacer_replay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/rematch/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Join the race that follows a finished one, making it if need be, and get that race.
         *
         *     After a quick race it is for the same two alone, and starts by itself.
         */
        post: operations["join_rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/{id}/start/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Begin the countdown, as the host. It is safe to send twice. */
        post: operations["start_race"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/current/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The race that the caller has yet to finish, or the quick race that they wait for. */
        get: operations["get_current_race"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/races/quick/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Race whoever asks for the same kind or, after ten seconds, the pacer.
         *
         *     Follow the race, and it starts by itself. A caller who is in a race already gets that one.
         */
        post: operations["race_now"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/replays/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * @description Keep a desktop replay as a finished, private, unranked game. The body is the file.
         *
         *     It may be AVF, RMV, EVF, RAWVF, or the MVF of Minesweeper Clone 0.97.
         */
        post: operations["import_replay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rushes/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Ever harder drills, for three minutes or until three are wrong. */
        post: operations["start_rush"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rushes/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description One of the caller's rushes, as it stands. */
        get: operations["get_rush"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/site/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Who runs this site, its legal pages, and any notice. */
        get: operations["get_site"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/site/pages/{slug}/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description One of the operator's pages, in the caller's language if it has been translated. */
        get: operations["get_site_page"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/variants/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The variants, with their levels, grades and allowed moves. */
        get: operations["list_variants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        Action: "reveal" | "chord" | "flag" | "question" | "safe" | "clear";
        /** @description Known values, to which more may be added: single_clues, patterns, guesses, other. */
        Activity: "single_clues" | "patterns" | "guesses" | "other";
        ActivityTime: {
            activity: components["schemas"]["Activity"];
            ms: number;
        };
        Analysis: {
            /** @description Hidden cells that are safe in every layout. */
            safe: components["schemas"]["Cell"][];
            /** @description Those that are mines, flagged or not. */
            mines: components["schemas"]["Cell"][];
            /** @description Rows of each hidden cell's chance of a mine, from 0 to 1, and null elsewhere. */
            odds: (number | null)[][];
            /** @description If not, odds other than 0 and 1 are estimates. */
            exact: boolean;
            /** @description If not, more cells may be provable. */
            complete: boolean;
            /** @description The simplest step. Null if none is left. */
            hint: components["schemas"]["Hint"] | null;
        };
        /** @description Known values, to which more may be added: reveal, flag. */
        AnyClaim: "reveal" | "flag";
        /** @description Known values, to which more may be added: ready, playing, won, lost, abandoned. */
        AnyGameStatus: "ready" | "playing" | "won" | "lost" | "abandoned";
        /** @description Known values, to which more may be added: easy, medium, hard, fiendish. */
        AnyGrade: "easy" | "medium" | "hard" | "fiendish";
        /** @description Known values, to which more may be added: beginner, intermediate, expert, standard, custom. */
        AnyLevelName: "beginner" | "intermediate" | "expert" | "standard" | "custom";
        /** @description Known values, to which more may be added: full, read. */
        AnyScope: "full" | "read";
        /** @description Known values, to which more may be added: small, medium, large. */
        AnySheetSize: "small" | "medium" | "large";
        /** @description Known values, to which more may be added: first_move, satisfied_number, full_number, empty_line, full_line, one_one, one_two, one_two_one, one_two_two_one, number_pair, number_against_line, subtraction, mine_count, case_analysis, guess, none_found, empty_colour, full_colour, number_against_colour, total_pair. */
        AnyTechnique: "first_move" | "satisfied_number" | "full_number" | "empty_line" | "full_line" | "one_one" | "one_two" | "one_two_one" | "one_two_two_one" | "number_pair" | "number_against_line" | "subtraction" | "mine_count" | "case_analysis" | "guess" | "none_found" | "empty_colour" | "full_colour" | "number_against_colour" | "total_pair";
        /** @description Known values, to which more may be added: squares, squares4, hexagons, triangles, octagons. */
        AnyTiling: "squares" | "squares4" | "hexagons" | "triangles" | "octagons";
        /** @description Known values, to which more may be added: tametsi, noguess, classic, tentaizu, tessera. */
        AnyVariantName: "tametsi" | "noguess" | "classic" | "tentaizu" | "tessera";
        BatchRequest: {
            /** @description The moves that the game had before these. */
            seq: number;
            moves: components["schemas"]["MoveRequest"][];
            /** @description Send the look-ahead too. */
            ahead?: boolean;
        };
        /** @description What `verify` prints. With neither `solvable` nor `needs_guess`, `reason` says why. */
        BoardVerdict: {
            solvable: boolean;
            needs_guess: boolean;
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            bbbv: number;
            stalls: number;
            hard_stalls: number;
            rows: number;
            cols: number;
            cells: number;
            mines: number;
            start: components["schemas"]["Cell"] | null;
            clues: components["schemas"]["Cell"][];
            reason: string;
            /** @description Where it sticks; `.` is an undecided cell. */
            stuck: string[] | null;
        };
        Calendar: {
            month: string;
            /**
             * Format: date
             * @description Where the archive begins.
             */
            first_day: string;
            /** Format: date */
            today: string;
            /** @description Those of the month that have had dailies. */
            days: components["schemas"]["CalendarDay"][];
        };
        CalendarDay: {
            /** Format: date */
            date: string;
            /** @description The dailies that the caller has tried. */
            results: components["schemas"]["DailyResult"][];
        };
        /** @description Counted from 0 at the top left. */
        Cell: {
            row: number;
            col: number;
        };
        /** @description Counted from 0 at the top left. */
        CellRequest: {
            row: number;
            col: number;
        };
        /** @description A cell and what it now shows. */
        Change: {
            row: number;
            col: number;
            /** @description `.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure, `S` safe mark, `X` an opened mine. On a shaped board also `#` no cell, `-` an open blank, `a`–`z` the numbers 10 to 35. */
            symbol: string;
        };
        ChangeEmailRequest: {
            /** @description Empty removes it. */
            email: string;
            password: string;
        };
        ChangePasswordRequest: {
            old_password: string;
            /** @description At least 8 characters, not all digits, and not a common password. */
            new_password: string;
        };
        ChangedDraftRequest: {
            /** @default  */
            title?: string;
            board: components["schemas"]["DesignBoardRequest"];
            /** @description Cells that `finish/` must leave as they are. */
            locked?: components["schemas"]["CellRequest"][];
            /** @description If given, a new board is refused unless the draft is still at it. */
            revision?: number;
        };
        /** @enum {string} */
        Claim: "reveal" | "flag";
        Collection: {
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            slug: string;
            title: string;
            description: string;
            /** @description How many boards it has. */
            count: number;
            /** @description How many of them the caller has won. */
            won: number;
            /**
             * Format: uuid
             * @description The first puzzle not won, if any.
             */
            cover: string | null;
            /** @description How many of them cleanly. */
            stars: number;
            /** @description How many at the first try, without a hint. */
            first_tries: number;
            /** @description In playing order. */
            boards: components["schemas"]["CollectionBoard"][];
        };
        CollectionBoard: {
            /** @description The caller has moved, taken a hint or given up. */
            tried: boolean;
            won: boolean;
            /** @description Won with no slip, hint or guess: it has its star. */
            clean: boolean;
            /**
             * Format: uuid
             * @description The caller's last game, if unfinished.
             */
            game: string | null;
            /**
             * Format: uuid
             * @description The same, finished or not.
             */
            last_game: string | null;
            /** @description That game was lost, and can be carried on. */
            slipped: boolean;
            /**
             * Format: uuid
             * @description Start a game with it. None is ranked.
             */
            puzzle: string;
            /** @description It may be empty. */
            chapter: string;
            title: string;
            /** @description To show with the board. */
            sentence: string;
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"];
            /** @description Won at the first try, without a hint. */
            first_try: boolean;
        };
        CollectionSummary: {
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            slug: string;
            title: string;
            description: string;
            /** @description How many boards it has. */
            count: number;
            /** @description How many of them the caller has won. */
            won: number;
            /**
             * Format: uuid
             * @description The first puzzle not won, if any.
             */
            cover: string | null;
            /** @description How many of them cleanly. */
            stars: number;
            /** @description How many at the first try, without a hint. */
            first_tries: number;
        };
        ConfirmEmailRequest: {
            /** @description The mailed link's `confirm`. */
            token: string;
        };
        ConfirmResetRequest: {
            uid: string;
            token: string;
            /** @description At least 8 characters, not all digits, and not a common password. */
            password: string;
        };
        Credentials: {
            /** @description Null when it went into the cookie. */
            token: string | null;
            player: components["schemas"]["Player"];
            /** @description On signing in as a guest, where both had tried the same daily. */
            lost_ranks: components["schemas"]["LostRank"][];
        };
        CurrentRace: {
            race: components["schemas"]["Race"] | null;
        };
        CustomLimits: {
            min_side: number;
            max_side: number;
            /** @description How many cells must be left without a mine. */
            free_cells: number;
        };
        Dailies: {
            /** Format: date */
            date: string;
            /** Format: date-time */
            closes_at: string;
            closed: boolean;
            /** Format: date */
            today: string;
            /**
             * Format: date
             * @description Where the archive begins.
             */
            first_day: string;
            /**
             * Format: date-time
             * @description When tomorrow's dailies open.
             */
            next_day_at: string;
            streak: components["schemas"]["DailyStreak"];
            /**
             * Format: date
             * @description The day whose daily must be won to keep the streak. That is today or, until it closes, a missed yesterday. Null with no streak or after a win today.
             */
            streak_needs: string | null;
            dailies: components["schemas"]["Daily"][];
        };
        Daily: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** @description An estimate of a good player's time. Null until it is made. */
            par_ms: number | null;
            /** @description How many players are listed in its ranking. */
            total: number;
            standing: components["schemas"]["DailyStanding"];
            /** @description Null without a ranked win. */
            placing: components["schemas"]["Placing"] | null;
        };
        DailyResult: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            standing: components["schemas"]["DailyStanding"];
        };
        /** @description The caller's first win at a daily, else their game in play, else their last game. */
        DailyStanding: {
            status: components["schemas"]["DailyStatus"];
            tries: number;
            /** Format: uuid */
            game: string | null;
            /** @description Of a win. */
            time_ms: number | null;
            /**
             * Format: double
             * @description Of a win.
             */
            bbbv_per_s: number | null;
            unranked_reason: components["schemas"]["UnrankedReason"] | components["schemas"]["Null"];
        };
        /** @description Known values, to which more may be added: not_played, in_play, lost, won. */
        DailyStatus: "not_played" | "in_play" | "lost" | "won";
        /** @description Days in a row on which a daily was won, at any try, before it closed. */
        DailyStreak: {
            current: number;
            longest: number;
            won_today: boolean;
        };
        DeleteAccountRequest: {
            /** @description Required of all but guests. */
            password?: string;
        };
        /** @description What anyone may know of a design. */
        Design: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            title: string;
            /** @description A username, or Surefoot. */
            author: string;
            /** @description It came with the site, and has no player. */
            official: boolean;
            /** @description Its author has no public profile. */
            private: boolean;
            /** @description The caller is its author. */
            mine: boolean;
            cells: number;
            /** @description Null until it is proved. */
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            stalls: number;
            hard_stalls: number;
            /**
             * Format: uuid
             * @description Null until it is published.
             */
            puzzle: string | null;
            /** Format: date-time */
            published_at: string | null;
            /** Format: date-time */
            updated_at: string;
            featured: boolean;
            /** @description Staff took it out of the gallery. */
            hidden: boolean;
            /** @description The other players who have won it. */
            solves: number;
            /** @description The caller has won it. */
            solved: boolean;
            likes: number;
            liked: boolean;
            /** @description True until a worker has finished, or failed. */
            finishing: boolean;
            /** @description Null unless it is finishing. */
            progress: components["schemas"]["FinishProgress"] | null;
            /** @description What to change, if the draft could not be finished. */
            failure: string | null;
            /** @description Null for all but the author. */
            board: components["schemas"]["DesignBoard"] | null;
            /** @description Null for all but the author. */
            locked: components["schemas"]["Cell"][] | null;
            /** @description Null for all but the author. */
            verdict: components["schemas"]["BoardVerdict"] | null;
            /** @description Rises with each change to the board. */
            revision: number;
        };
        /** @description A whole board, as `generate --variant tessera` prints it. */
        DesignBoard: {
            shape: components["schemas"]["DesignShape"];
            /** @description `*` a mine, `.` safe, `#` no cell. */
            layout: string[];
            /** @description Safe cells that show no number. */
            blanks: components["schemas"]["Cell"][];
            /** @description Cells that are open from the start. */
            clues: components["schemas"]["Cell"][];
        };
        /** @description A whole board, as `generate --variant tessera` prints it. */
        DesignBoardRequest: {
            shape: components["schemas"]["DesignShapeRequest"];
            /** @description `*` a mine, `.` safe, `#` no cell. */
            layout: string[];
            /** @description Safe cells that show no number. */
            blanks: components["schemas"]["CellRequest"][];
            /** @description Cells that are open from the start. */
            clues: components["schemas"]["CellRequest"][];
        };
        /** @enum {string} */
        DesignGrade: "easy" | "medium" | "hard";
        DesignPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["DesignSummary"][];
        };
        DesignReportRequest: {
            /**
             * @description For staff to read.
             * @default
             */
            reason?: string;
        };
        DesignShape: {
            cells: components["schemas"]["Tile"][];
            /** @description Their `mines` are worked out, and not read. */
            groups: components["schemas"]["Group"][];
        };
        DesignShapeRequest: {
            cells: components["schemas"]["TileRequest"][];
            /** @description Their `mines` are worked out, and not read. */
            groups: components["schemas"]["GroupRequest"][];
        };
        /** @description What anyone may know of a design. */
        DesignSummary: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            title: string;
            /** @description A username, or Surefoot. */
            author: string;
            /** @description It came with the site, and has no player. */
            official: boolean;
            /** @description Its author has no public profile. */
            private: boolean;
            /** @description The caller is its author. */
            mine: boolean;
            cells: number;
            /** @description Null until it is proved. */
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            stalls: number;
            hard_stalls: number;
            /**
             * Format: uuid
             * @description Null until it is published.
             */
            puzzle: string | null;
            /** Format: date-time */
            published_at: string | null;
            /** Format: date-time */
            updated_at: string;
            featured: boolean;
            /** @description Staff took it out of the gallery. */
            hidden: boolean;
            /** @description The other players who have won it. */
            solves: number;
            /** @description The caller has won it. */
            solved: boolean;
            likes: number;
            liked: boolean;
        };
        DraftRequest: {
            /** @default  */
            title?: string;
            board: components["schemas"]["DesignBoardRequest"];
            /** @description Cells that `finish/` must leave as they are. */
            locked?: components["schemas"]["CellRequest"][];
        };
        /** @description A position in which to name one provable cell that has no mark. Its flags are right. */
        Drill: {
            /** Format: uuid */
            id: string;
            variant: components["schemas"]["AnyVariantName"];
            rows: number;
            cols: number;
            /** @description The mine total, flagged ones included. */
            mines: number;
            mines_left: number;
            /** @description As in a game. */
            board: string[];
            /** @description The mines in each line. */
            row_totals: number[] | null;
            /** @description The mines in each line. */
            col_totals: number[] | null;
            shape: components["schemas"]["Shape"] | null;
            /** @description Of a large board, a part that holds all that an answer needs. */
            window: components["schemas"]["Window"] | null;
            /** @description If it is from the caller's own game. */
            mistake: components["schemas"]["Mistake"] | null;
        };
        DrillAnswer: {
            /** @description `reveal`: it is safe. `flag`: a mine. */
            action: components["schemas"]["AnyClaim"];
            row: number;
            col: number;
        };
        DrillAnswerRequest: {
            /** @description `reveal`: it is safe. `flag`: a mine. */
            action: components["schemas"]["Claim"];
            row: number;
            col: number;
        };
        DrillResult: {
            correct: boolean;
            /** @description Null if the drill was given up. */
            answer: components["schemas"]["DrillAnswer"] | null;
            /** @description Of a provable cell, its step or the first towards it. Else the drill's own. */
            hint: components["schemas"]["Hint"];
            /** @description Why the wrong claim on a provable cell fails, if that is short. */
            objection: components["schemas"]["Objection"] | null;
            /** @description For a guess: a layout that fits the screen, and in which the claim is false. */
            counterexample: string[] | null;
            /** @description The caller's. A rush or a repeat leaves it alone. */
            rating: components["schemas"]["RatingChange"];
            mistake: components["schemas"]["Mistake"] | null;
            rush: components["schemas"]["Rush"] | null;
        };
        DrillTally: {
            technique: components["schemas"]["AnyTechnique"];
            title: string;
            answers: number;
            correct: number;
        };
        DrillTechnique: {
            technique: components["schemas"]["AnyTechnique"];
            title: string;
            variants: components["schemas"]["AnyVariantName"][];
            /** @description What a new drill of it starts from. */
            rating: number;
        };
        Event: {
            /** @description It never changes, and also serves as a cursor. */
            id: string;
            kind: components["schemas"]["EventKind"];
            /** Format: date-time */
            at: string;
            /**
             * Format: uri
             * @description Its page on the site.
             */
            url: string;
            /**
             * Format: uri
             * @description A PNG of the board.
             */
            picture: string | null;
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /**
             * Format: date
             * @description Of a daily.
             */
            date?: string | null;
            /** @description Of a design. */
            title?: string | null;
            /** @description A record's holder, a daily's first three, the racers, or a design's author. */
            players: components["schemas"]["FeedPlayer"][];
        };
        /** @description Known values, to which more may be added: record, daily, race, design. */
        EventKind: "record" | "daily" | "race" | "design";
        Export: {
            player: components["schemas"]["ExportedPlayer"];
            tokens: components["schemas"]["PersonalToken"][];
            /** @description By name. */
            following: string[];
            /** @description The wins that the player reported. */
            reports: {
                [key: string]: unknown;
            }[];
            /** @description Those that still wait for staff. */
            reported_names: string[];
            /** @description Those that staff replaced. */
            former_names: string[];
            drill_rating: {
                [key: string]: unknown;
            } | null;
            /** @description With the answers. */
            drills: {
                [key: string]: unknown;
            }[];
            mistakes: {
                [key: string]: unknown;
            }[];
            rushes: {
                [key: string]: unknown;
            }[];
            insights: {
                [key: string]: unknown;
            } | null;
            /** @description As in the history of `me/ratings/`. */
            rated_races: {
                [key: string]: unknown;
            }[];
            /** @description With their boards. */
            designs: {
                [key: string]: unknown;
            }[];
            liked_designs: string[];
            design_reports: {
                [key: string]: unknown;
            }[];
            games: components["schemas"]["ExportedGame"][];
        };
        ExportedGame: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** @description Where the game came from. */
            source: components["schemas"]["GameSource"];
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /** Format: date */
            daily: string | null;
            rows: number;
            cols: number;
            mines: number;
            /** @description Mines minus flags; may be below zero. */
            mines_left: number;
            status: components["schemas"]["AnyGameStatus"];
            /** @description The clock stands, and moves are refused. */
            paused: boolean;
            /** @description The moves so far. Send it with the next batch. */
            seq: number;
            /** @description On the server's clock. */
            elapsed_ms: number;
            /** @description One string a row: `.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure, `S` safe mark, `X` an opened mine. On a shaped board also `#` no cell, `-` an open blank, `a`–`z` the numbers 10 to 35. */
            board: string[];
            /** @description Like `board`, with a digit for each hidden cell of the look-ahead and `.` elsewhere. Null unless asked for, and while there is none. */
            ahead: string[] | null;
            /** @description Must be revealed first. */
            start: components["schemas"]["Cell"] | null;
            /** @description The mines in each line. */
            row_totals: number[] | null;
            /** @description The mines in each line. */
            col_totals: number[] | null;
            /** @description An uploaded level that could not be proved, although its variant's boards are. */
            needs_guess: boolean;
            /** @description How many losses it carried on from. */
            slips: number;
            /** @description In play: a win would be ranked. After: it is. */
            ranked: boolean;
            unranked_reason: components["schemas"]["UnrankedReason"] | components["schemas"]["Null"];
            player: components["schemas"]["GamePlayer"];
            /** Format: date-time */
            created_at: string;
            /** @description Null until the game ends. */
            result: components["schemas"]["Result"] | null;
            moves: components["schemas"]["RecordedMove"][];
        };
        ExportedPlayer: {
            username: string;
            guest: boolean;
            bot: boolean;
            /** @description Left out of the rankings. */
            barred: boolean;
            /** @description Empty when none was given, and for a read-only token. */
            readonly email: string;
            /** @description Whether `email` can be used to reset the password. */
            readonly email_confirmed: boolean;
            /** @description Has no public profile. */
            private: boolean;
            /** Format: date-time */
            date_joined: string;
        };
        Feed: {
            /** @description Oldest first, and at most 50. */
            results: components["schemas"]["Event"][];
            /** @description Send it as `after` next time. */
            cursor: string;
            /** @description Whether to ask again at once. */
            more: boolean;
        };
        FeedPlayer: {
            /** @description Null for a private player. */
            username: string | null;
            /**
             * Format: uri
             * @description Of their profile, if they have one.
             */
            url: string | null;
            place?: number | null;
            /**
             * @description It is the site's own program.
             * @default false
             */
            pacer?: boolean;
            /** @description Of a win. */
            time_ms?: number | null;
            /** Format: double */
            bbbv_per_s?: number | null;
        };
        FinishProgress: {
            grade: components["schemas"]["AnyGrade"];
            /** @description A worker is on it. */
            begun: boolean;
            /** @description Other players' drafts that come first. */
            ahead: number;
            /**
             * Format: double
             * @description How near the search has come, from 0 to 1.
             */
            share: number;
        };
        FinishRequest: {
            grade: components["schemas"]["DesignGrade"];
        };
        Finishing: {
            /** @description True until a worker has finished, or failed. */
            finishing: boolean;
            /** @description Null unless it is finishing. */
            progress: components["schemas"]["FinishProgress"] | null;
            /** @description What to change, if the draft could not be finished. */
            failure: string | null;
        };
        Following: {
            /** @description All of them, by name. */
            results: components["schemas"]["ListedPlayer"][];
        };
        FooterLink: {
            label: string;
            /**
             * Address
             * Format: uri
             */
            url: string;
        };
        Game: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** @description Where the game came from. */
            source: components["schemas"]["GameSource"];
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /** Format: date */
            daily: string | null;
            rows: number;
            cols: number;
            mines: number;
            /** @description Mines minus flags; may be below zero. */
            mines_left: number;
            status: components["schemas"]["AnyGameStatus"];
            /** @description The clock stands, and moves are refused. */
            paused: boolean;
            /** @description The moves so far. Send it with the next batch. */
            seq: number;
            /** @description On the server's clock. */
            elapsed_ms: number;
            /** @description One string a row: `.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure, `S` safe mark, `X` an opened mine. On a shaped board also `#` no cell, `-` an open blank, `a`–`z` the numbers 10 to 35. */
            board: string[];
            /** @description Like `board`, with a digit for each hidden cell of the look-ahead and `.` elsewhere. Null unless asked for, and while there is none. */
            ahead: string[] | null;
            /** @description Must be revealed first. */
            start: components["schemas"]["Cell"] | null;
            /** @description The mines in each line. */
            row_totals: number[] | null;
            /** @description The mines in each line. */
            col_totals: number[] | null;
            /** @description An uploaded level that could not be proved, although its variant's boards are. */
            needs_guess: boolean;
            /** @description How many losses it carried on from. */
            slips: number;
            /** @description In play: a win would be ranked. After: it is. */
            ranked: boolean;
            unranked_reason: components["schemas"]["UnrankedReason"] | components["schemas"]["Null"];
            player: components["schemas"]["GamePlayer"];
            /** Format: date-time */
            created_at: string;
            /** @description Null until the game ends. */
            result: components["schemas"]["Result"] | null;
        };
        GameCollection: {
            slug: string;
            title: string;
            /** @description The board's place, from 1. */
            number: number;
            count: number;
            board: components["schemas"]["PlacedBoard"];
            /**
             * Format: uuid
             * @description The puzzle of the board after it.
             */
            next: string | null;
        };
        GamePlayer: {
            username: string;
            /** @description Present, and true, if the player has no public profile. */
            private?: boolean;
        };
        /** @description With what the board's author says of it, as plain text that may be empty. */
        GameShape: {
            cells: components["schemas"]["Tile"][];
            groups: components["schemas"]["Group"][];
            title: string;
            author: string;
            text: string;
            /** @description A .puz level's numbers also count cells that touch only at a corner. */
            corner_flag: boolean;
        };
        /** @description Known values, to which more may be added: level, daily, custom, own_layout, shared, collection, design, race, carried_on, imported. */
        GameSource: "level" | "daily" | "custom" | "own_layout" | "shared" | "collection" | "design" | "race" | "carried_on" | "imported";
        GameStanding: {
            /** @description When false, all three placings are null. */
            ranked: boolean;
            /** @description The measure behind the placings. */
            order: components["schemas"]["Measure"];
            is_best_time: boolean;
            is_best_bbbv_per_s: boolean;
            /** @description At this variant, level and grade. */
            best_time: components["schemas"]["Score"] | null;
            best_bbbv_per_s: components["schemas"]["Score"] | null;
            daily: components["schemas"]["Placing"] | null;
            /** @description On the day that it was won. Null for a daily. */
            day: components["schemas"]["Placing"] | null;
            /** @description Null for a daily. */
            all_time: components["schemas"]["Placing"] | null;
        };
        /** @enum {string} */
        GameStatus: "ready" | "playing" | "won" | "lost" | "abandoned";
        /** @description A position in which to name one provable cell that has no mark. Its flags are right. */
        GivenDrill: {
            /** Format: uuid */
            id: string;
            variant: components["schemas"]["AnyVariantName"];
            rows: number;
            cols: number;
            /** @description The mine total, flagged ones included. */
            mines: number;
            mines_left: number;
            /** @description As in a game. */
            board: string[];
            /** @description The mines in each line. */
            row_totals: number[] | null;
            /** @description The mines in each line. */
            col_totals: number[] | null;
            shape: components["schemas"]["Shape"] | null;
            /** @description Of a large board, a part that holds all that an answer needs. */
            window: components["schemas"]["Window"] | null;
            /** @description If it is from the caller's own game. */
            mistake: components["schemas"]["Mistake"] | null;
            /** @description It was resumed, and is not of the kind that this request asked for. */
            left_over: boolean;
        };
        /** @enum {string} */
        Grade: "easy" | "medium" | "hard" | "fiendish";
        /** @description Cells whose total is on show. */
        Group: {
            /** @description `line` or `colour`. */
            kind: string;
            name: string;
            cells: components["schemas"]["Cell"][];
            mines: number;
            /** @description Where a line's total goes. Null for a colour. */
            label_at: number[] | null;
        };
        /** @description Cells whose total is on show. */
        GroupRequest: {
            /** @description `line` or `colour`. */
            kind: string;
            name: string;
            cells: components["schemas"]["CellRequest"][];
            mines: number;
            /** @description Where a line's total goes. Null for a colour. */
            label_at: number[] | null;
        };
        /** @description The safest cell, where none is provably safe. */
        Guess: {
            row: number;
            col: number;
            /**
             * Format: double
             * @description From 0 to 1.
             */
            mine_probability: number;
            /** @description False if the budget ran out: the figure is an estimate, and a step may exist. */
            exact: boolean;
        };
        GuestRequest: {
            /** @description Put the token into an HttpOnly cookie, as the website does. Needs X-CSRFToken. */
            cookie?: boolean;
        };
        /** @description One step. Clear `wrong_flags`, flag `mines`, then reveal `safe` (Tentaizu: mark it). */
        Hint: {
            technique: components["schemas"]["AnyTechnique"];
            /** @description The technique's name. */
            title: string;
            /** @description Where to look, without the answer. */
            look: string;
            /** @description The reason. Prose counts rows and columns from 1. */
            text: string;
            /** @description The same reason, a sentence at a time. */
            steps: components["schemas"]["HintStep"][];
            safe: components["schemas"]["Cell"][];
            mines: components["schemas"]["Cell"][];
            /** @description Flags on provably safe cells. */
            wrong_flags: components["schemas"]["Cell"][];
            /** @description Safe marks on provable mines. */
            wrong_safe_marks: components["schemas"]["Cell"][];
            reasons: components["schemas"]["Reason"][];
            guess: components["schemas"]["Guess"] | null;
            tags: components["schemas"]["Tag"][];
        };
        /** @description One sentence of a hint, and all that the board should show with it. */
        HintStep: {
            text: string;
            /** @description The clues to light. */
            reasons: components["schemas"]["Reason"][];
            /** @description The cells that the sentence is about. */
            cells: components["schemas"]["Cell"][];
            /** @description Those of the hint's that are proved by now. */
            safe: components["schemas"]["Cell"][];
            /** @description Those of the hint's that are proved by now. */
            mines: components["schemas"]["Cell"][];
            /** @description In a trial, what has followed so far. */
            supposed_safe: components["schemas"]["Cell"][];
            /** @description In a trial, what has followed so far. */
            supposed_mines: components["schemas"]["Cell"][];
            /** @description What is supposed breaks the lit clues. */
            broken: boolean;
        };
        Insights: {
            /** @description How many of the latest games these rest on. */
            games: number;
            /** @description Games still to come. Ask again soon. */
            studying: number;
            /** @description Simplest first. */
            techniques: components["schemas"]["TechniqueInsight"][];
            time: components["schemas"]["ActivityTime"][];
            losses: components["schemas"]["LossCount"][];
            /** @description Null with too few samples. */
            train_next: components["schemas"]["TrainNext"] | null;
            /** @description Of the latest rated answers. */
            drills: components["schemas"]["DrillTally"][];
            /** @description After each. */
            ratings: number[];
        };
        JudgedMove: {
            /** @description Its place in the replay's moves, from 0. */
            index: number;
            /** @description `unknown` if the budget ran out. */
            verdict: components["schemas"]["Verdict"];
            /**
             * Format: double
             * @description Of a guess at one cell, where it is known exactly.
             */
            mine_probability: number | null;
        };
        KindBests: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            best_time: components["schemas"]["Score"];
            best_bbbv_per_s: components["schemas"]["Score"];
            /** @description Of all time, by the variant's measure. Null if not listed. */
            rank: number | null;
            out_of: number | null;
        };
        KindStats: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            best_time: components["schemas"]["Score"] | null;
            best_bbbv_per_s: components["schemas"]["Score"] | null;
            /** @description Games started, but for the latest while in play. */
            played: number;
            /** @description Ranked or not. */
            won: number;
            /**
             * Format: double
             * @description From 0 to 1.
             */
            win_rate: number;
            current_streak: number;
            longest_streak: number;
            /**
             * Format: double
             * @description Of wins, in variants that open cells; 1 is 100%.
             */
            mean_efficiency: number | null;
            /** @description Every ranked win, oldest first, in at most 60 points. */
            progress: components["schemas"]["ProgressPoint"][];
        };
        Leaderboard: {
            ranking: components["schemas"]["Ranking"];
            /** @description How many players are listed. */
            total: number;
            results: components["schemas"]["LeaderboardRow"][];
            me: components["schemas"]["MyRow"] | null;
            /** @description False for a daily that is still open, until the caller has won it at any try. */
            replays_open: boolean;
            /** Format: uri */
            next: string | null;
        };
        LeaderboardRow: {
            rank: number;
            player: components["schemas"]["PublicPlayer"];
            /** Format: uuid */
            game: string;
            time_ms: number;
            bbbv: number;
            /** Format: double */
            bbbv_per_s: number;
            /** @description No flag was placed. */
            nf: boolean;
            /** Format: date-time */
            won_at: string;
            /** @description Present, and true, if the player has no public profile. */
            private?: boolean;
        };
        /** @description A position in which `answer` decides every cell that one step can. */
        Lesson: {
            technique: components["schemas"]["AnyTechnique"];
            title: string;
            /** @description How the technique works. */
            text: string;
            /** @description As in a game. */
            board: string[];
            /** @description The mine total, flagged ones included. */
            mines: number;
            row_totals: number[] | null;
            col_totals: number[] | null;
            /** @description Only of a lesson on a shaped board. */
            shape: components["schemas"]["Shape"] | null;
            answer: components["schemas"]["Hint"];
            /** @description One for each cell of the answer. */
            objections: components["schemas"]["Objection"][];
        };
        Level: {
            name: components["schemas"]["AnyLevelName"];
            /** @description 0 in a shaped variant, as `cols` and `mines` are. */
            rows: number;
            cols: number;
            mines: number;
            min_cells: number;
            max_cells: number;
            /** @description A win on a board of less 3BV is not ranked. */
            min_bbbv: number;
            grades: components["schemas"]["AnyGrade"][];
            default_grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /** @description Whether it has a daily. */
            daily: boolean;
        };
        /** @enum {string} */
        LevelName: "beginner" | "intermediate" | "expert" | "standard" | "custom";
        ListedPlayer: {
            username: string;
            bot: boolean;
            /** @description They have no public profile. */
            readonly private: boolean;
        };
        LoginRequest: {
            /** @description Put the token into an HttpOnly cookie, as the website does. Needs X-CSRFToken. */
            cookie?: boolean;
            username: string;
            password: string;
        };
        /** @description The position before the losing move. */
        Loss: {
            /** @description The losing move's place in the replay's moves. */
            index: number;
            /** @description The mine that was opened. */
            cell: components["schemas"]["Cell"];
            /** @description As in a game. */
            board: string[];
            /** @description Hidden cells that were provably safe. */
            safe: components["schemas"]["Cell"][];
            /** @description Provable mines, flagged or not. */
            mines: components["schemas"]["Cell"][];
            /** @description What went wrong. */
            text: string;
            /** @description The simplest step missed. It may build on any of `mines`. */
            hint: components["schemas"]["Hint"];
            /** @description The step that proved the mine, if one did and `hint` is another. */
            mine_hint: components["schemas"]["Hint"] | null;
        };
        /** @description Known values, to which more may be added: provable_mine, wrong_flag, needless_guess, forced_guess. */
        LossCause: "provable_mine" | "wrong_flag" | "needless_guess" | "forced_guess";
        LossCount: {
            cause: components["schemas"]["LossCause"];
            games: number;
        };
        /** @description A try at a daily that has become a `second_try`. */
        LostRank: {
            /** Format: uuid */
            game: string;
            variant: string;
            level: string;
            /** Format: date */
            daily: string;
            /** @description False if it is still in play. */
            won: boolean;
        };
        /** @enum {string} */
        Measure: "bbbv_per_s" | "time";
        /**
         * @description As ms-toollib defines them, with t in seconds, B the board's 3BV and b the 3BV solved.
         *
         *     A win solves all of B. What rests on 3BV is null in Tentaizu, Tessera and a carried-on game,
         *     and so is a ratio whose divisor is 0.
         */
        Measures: {
            /** @description Regions of zeros. */
            openings: number | null;
            /** @description Regions of numbers that no opening shows. */
            islands: number | null;
            /** @description Greedy ZiNi. */
            zini: number | null;
            reveals: number;
            /** @description Moves that set or clear any mark. */
            flags: number;
            chords: number;
            /** @description Those of the three that were not effective. */
            wasted: number;
            /**
             * Format: double
             * @description b / clicks
             */
            ioe: number | null;
            /**
             * Format: double
             * @description b / effective clicks
             */
            throughput: number | null;
            /**
             * Format: double
             * @description Effective clicks / clicks
             */
            correctness: number | null;
            /**
             * Format: double
             * @description t² / b
             */
            rqp: number | null;
            /**
             * Format: double
             * @description c·b / t^1.7 · √(b/B). Only at 8 × 8 with 10 mines, intermediate and expert.
             */
            stnb: number | null;
            /** @description t·B / b */
            estimated_ms: number | null;
        };
        Mistake: {
            /** Format: uuid */
            game: string;
            /** @description Its place in that game's replay, from 0. */
            move: number;
            /** @description How often it has been got wrong as a drill. */
            failures: number;
            /**
             * Format: date-time
             * @description Null once it was got right.
             */
            due_at: string | null;
        };
        MoveRequest: {
            /** @description A mark sets the cell's state, and never toggles it. */
            action: components["schemas"]["Action"];
            row: number;
            col: number;
            /** @description The client's own game clock. It only paces the replay. */
            at_ms?: number | null;
        };
        MyReport: {
            /** @description Once it is `reviewed`, reporting the win again does not bring it back to staff. */
            state: components["schemas"]["ReportState"];
        };
        MyRow: {
            rank: number;
            player: components["schemas"]["PublicPlayer"];
            /** Format: uuid */
            game: string;
            time_ms: number;
            bbbv: number;
            /** Format: double */
            bbbv_per_s: number;
            /** @description No flag was placed. */
            nf: boolean;
            /** Format: date-time */
            won_at: string;
            /** @description False for guests and barred players: the rank is where they would stand. */
            listed: boolean;
        };
        NewDrillRequest: {
            variant?: components["schemas"]["VariantName"];
            technique?: components["schemas"]["Technique"];
            /**
             * @description One of the caller's own mistakes that is due, of any kind.
             * @default false
             */
            mistakes?: boolean;
            /**
             * @description If a drill is unanswered, give that one again.
             * @default false
             */
            resume?: boolean;
        };
        /**
         * @description One of four forms.
         *
         *     - `variant` and `level`, with either `daily`, or `grade` and `standby`
         *     - classic, noguess or tametsi with `level: "custom"`, `rows`, `cols` and `mines`
         *     - classic with `layout`
         *     - `puzzle` alone
         */
        NewGameRequest: {
            variant?: components["schemas"]["VariantName"];
            level?: components["schemas"]["LevelName"];
            grade?: components["schemas"]["Grade"];
            /** @description For a level of Tessera. By default, any. */
            tiling?: components["schemas"]["Tiling"];
            /** @description `today`, or a date such as 2027-01-31. */
            daily?: string;
            rows?: number;
            cols?: number;
            /** @description At most rows × cols − 9. */
            mines?: number;
            /** @description One string a row: `*` a mine, `.` safe. Played as given. */
            layout?: string[];
            /**
             * Format: uuid
             * @description From a finished game's result, or a collection.
             */
            puzzle?: string;
            /** @description Deal the next game in advance. It is in no list or statistic until it is touched, and until then asking again gives the same one. */
            standby?: boolean;
        };
        NewPersonalToken: {
            readonly id: number;
            name: string;
            scope: components["schemas"]["AnyScope"];
            readonly prefix: string;
            /** Format: date-time */
            readonly created_at: string;
            /** @description Shown only this once. */
            readonly token: string;
        };
        /** @description The kind of board to race on. Classic has no grade. */
        NewRaceRequest: {
            variant: components["schemas"]["VariantName"];
            level: components["schemas"]["LevelName"];
            /** @description By default, the level's. */
            grade?: components["schemas"]["Grade"];
        };
        Null: null;
        /** @description Why the opposite of a lesson's answer fails on one cell. */
        Objection: {
            cell: components["schemas"]["Cell"];
            text: string;
            /** @description The clues that the mistake leads through. */
            followed: components["schemas"]["Reason"][];
            /** @description The clues that then cannot be met. */
            broken: components["schemas"]["Reason"][];
            tags: components["schemas"]["Tag"][];
        };
        /** @description With `daily_open`: the daily to win first. */
        OpenDaily: {
            /** Format: date */
            date: string;
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
        };
        /** @enum {string} */
        Order: "new" | "liked" | "hard";
        PacerReplay: {
            /** @description From any racer's `first_board`. */
            moves: components["schemas"]["ReplayMove"][];
        };
        PaginatedGameList: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Game"][];
        };
        PaginatedPersonalTokenList: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["PersonalToken"][];
        };
        PaginatedPublicGameList: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["PublicGame"][];
        };
        Pause: {
            /** @description The move that ended it. */
            index: number;
            ms: number;
            /** @description What the position called for. */
            technique: components["schemas"]["AnyTechnique"] | components["schemas"]["Null"];
            title: string | null;
        };
        PendingReview: {
            /** @description Seconds to wait, as in Retry-After. */
            retry_after: number;
        };
        /** @enum {string} */
        Period: "day" | "week" | "month" | "all";
        PersonalToken: {
            readonly id: number;
            name: string;
            scope: components["schemas"]["AnyScope"];
            readonly prefix: string;
            /** Format: date-time */
            readonly created_at: string;
        };
        PersonalTokenRequest: {
            name: string;
            /** @description `read` allows only GET; `full` by default. */
            scope?: components["schemas"]["Scope"];
            /** @description The account's. */
            password: string;
        };
        Ping: {
            /** Format: date-time */
            time: string;
        };
        PlacedBoard: {
            /** Format: uuid */
            puzzle: string;
            title: string;
            sentence: string;
        };
        Placing: {
            /** @description This game's, among the other players' bests. */
            rank: number;
            /** @description That of the caller's best in this ranking. */
            best_rank: number;
            /** @description The listed players, and the caller. */
            out_of: number;
            /** @description False for guests and barred players. */
            listed: boolean;
        };
        Player: {
            username: string;
            guest: boolean;
            bot: boolean;
            /** @description Left out of the rankings. */
            barred: boolean;
            /** @description Empty when none was given, and for a read-only token. */
            readonly email: string;
            /** @description Whether `email` can be used to reset the password. */
            readonly email_confirmed: boolean;
        };
        /** @enum {string} */
        PlayerGroup: "humans" | "bots";
        PlayerMatches: {
            /** @description The first 20. */
            results: components["schemas"]["ListedPlayer"][];
        };
        PlayerProgress: {
            /** @description The best of each of the last 30 periods that has a ranked win, oldest first. */
            results: components["schemas"]["Score"][];
        };
        PositionRequest: {
            /** @description As in a game. Marks are not trusted. */
            board: string[];
            /** @description The mine total, flagged ones included. */
            mines: number;
            row_totals?: number[] | null;
            col_totals?: number[] | null;
            /**
             * Format: uuid
             * @description For a shaped board: a finished game that has its shape.
             */
            game?: string;
        };
        Practice: {
            /** @description At least one, and at most `count`. */
            boards: components["schemas"]["PracticeBoard"][];
        };
        /** @description A board as the `generate` command prints it. */
        PracticeBoard: {
            /** @description `*` a mine, `.` safe, `#` no cell. */
            layout: string[];
            start: components["schemas"]["Cell"] | null;
            /** @description The cells that are open from the start. */
            clues: components["schemas"]["Cell"][];
            grade: components["schemas"]["AnyGrade"];
            bbbv: number;
            /** @description The hard ones included. */
            stalls: number;
            hard_stalls: number;
            /** @description In Tessera. */
            shape?: components["schemas"]["Shape"];
            /** @description In Tessera. */
            blanks?: components["schemas"]["Cell"][];
        };
        /** @description Names a kind of proved board. Its validated data has that as `kind`. */
        PracticeOrderRequest: {
            variant: components["schemas"]["VariantName"];
            level: components["schemas"]["LevelName"];
            /** @description By default, the level's. */
            grade?: components["schemas"]["Grade"];
            /** @default 1 */
            count?: number;
        };
        /** @description The same in a request and in an answer. */
        Privacy: {
            /** @description Hide the profile. Ranked wins stay listed. */
            private: boolean;
        };
        /** @description The same in a request and in an answer. */
        PrivacyRequest: {
            /** @description Hide the profile. Ranked wins stay listed. */
            private: boolean;
        };
        /** @description An RFC 9457 problem document. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, and meant for programs. */
            code: string;
            /** @description The cause, meant for people. */
            detail: string;
            progress?: components["schemas"]["ShelfProgress"];
            daily?: components["schemas"]["OpenDaily"];
            /** @description With `impossible_position`: clues that clash. */
            clash?: components["schemas"]["Reason"][];
            /** @description With `too_dense`: a count that works. */
            mines?: number;
            /** @description Messages by field. A nested field has a dotted name: `moves.3.row`. */
            errors?: {
                [key: string]: string[];
            };
        };
        Profile: {
            username: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            bot: boolean;
            /** Format: date-time */
            joined_at: string;
            /** @description If so, only its owner gets this answer. */
            private: boolean;
            /** @description Whether the caller follows this player. */
            following: boolean;
            streak: components["schemas"]["PublicStreak"];
            /** @description Each kind of board with a ranked win. */
            bests: components["schemas"]["KindBests"][];
        };
        /** @description One ranked win, or a run of them once there are many. */
        ProgressPoint: {
            /**
             * Format: date-time
             * @description Of the last in the run.
             */
            won_at: string;
            wins: number;
            mean_time_ms: number;
            best_time_ms: number;
            /** Format: double */
            mean_bbbv_per_s: number;
            /** Format: double */
            best_bbbv_per_s: number;
        };
        ProofStep: {
            grade: components["schemas"]["AnyGrade"];
            reasons: components["schemas"]["Reason"][];
            safe: components["schemas"]["Cell"][];
            mines: components["schemas"]["Cell"][];
            /** @description `safe`, and all that it floods. */
            opened: components["schemas"]["Cell"][];
        };
        /** @description A finished game in brief. `games/{id}/` has the rest. */
        PublicGame: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            status: components["schemas"]["AnyGameStatus"];
            /** Format: date */
            daily: string | null;
            ranked: boolean;
            /** @description As in `games/{id}/`. */
            readonly unranked_reason: string | null;
            time_ms: number;
            /** Format: double */
            bbbv_per_s: number;
            /** Format: date-time */
            finished_at: string;
        };
        PublicPlayer: {
            username: string;
        };
        /** @description Days in a row on which a daily was won, at any try, before it closed. */
        PublicStreak: {
            current: number;
            longest: number;
        };
        /** @description The kind of board to race on, at the level's usual grade. */
        QuickRaceRequest: {
            variant: components["schemas"]["VariantName"];
            level: components["schemas"]["LevelName"];
        };
        Race: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            /** @description Empty in Classic. */
            grade: components["schemas"]["AnyGrade"];
            /** @description It finds its own second racer, and has no host. */
            quick: boolean;
            /** @description It moves ratings. Known from the countdown on. */
            rated: boolean;
            /** @description By an outage of the server. */
            interrupted: boolean;
            status: components["schemas"]["RaceStatus"];
            /**
             * Format: date-time
             * @description The server's time, to count down by.
             */
            now: string;
            /**
             * Format: date-time
             * @description When a quick race that waits will take the pacer.
             */
            pacer_at: string | null;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description While it runs: when it will end at the latest, as things stand.
             */
            ends_at: string | null;
            /** @description An estimate of a good player's time, once it has finished. */
            par_ms: number | null;
            /**
             * Format: uuid
             * @description The caller's; null until it runs.
             */
            game: string | null;
            /** @description In the order of joining, the pacer last. */
            players: components["schemas"]["Racer"][];
            /**
             * Format: uuid
             * @description The race that follows this one.
             */
            rematch: string | null;
        };
        RaceLeaderboard: {
            results: components["schemas"]["RatedPlayer"][];
            me: components["schemas"]["RatedPlayer"] | null;
        };
        /** @description A rated race. */
        RaceResult: {
            /**
             * Format: uuid
             * @description It is kept for 30 days. Null if it would name a private rival.
             */
            race: string | null;
            /** Format: date-time */
            at: string;
            /** @description Null if they have no public profile. */
            rival: string | null;
            /**
             * Format: double
             * @description 1 for a win, 0 for a loss and 0.5 for a draw.
             */
            score: number;
            before: number;
            after: number;
        };
        /** @description Known values, to which more may be added: waiting, countdown, running, finished. */
        RaceStatus: "waiting" | "countdown" | "running" | "finished";
        Racer: {
            username: string;
            /** @description A program of the site's. It has no profile. */
            pacer: boolean;
            /** @description `ready` until the race runs. */
            status: components["schemas"]["AnyGameStatus"];
            /** @description Was still playing when the race ended. */
            timed_out: boolean;
            /**
             * Format: double
             * @description From 0 to 1: the safe cells that are open or, in Tentaizu, the flags placed. At the finish, the share of the board that `place` rests on.
             */
            progress: number;
            /** @description Of a win, from `starts_at`. */
            time_ms: number | null;
            /** @description A winner's at once, and everyone's at the finish. */
            place: number | null;
            /** @description May start the race. */
            host: boolean;
            /** @description Has neither polled nor moved for a while. */
            away: boolean;
            /**
             * Format: uuid
             * @description Null until the race has finished.
             */
            game: string | null;
            /** @description Of an account in a quick race that has started. */
            rating: components["schemas"]["RacerRating"] | null;
        };
        RacerRating: {
            before: number;
            /** @description Once a rated race has finished. */
            after: number | null;
            /** @description Whether `before` was. */
            provisional: boolean;
        };
        /** @description The ranking that was asked for, with every default filled in. */
        Ranking: {
            variant: components["schemas"]["AnyVariantName"];
            level: components["schemas"]["AnyLevelName"];
            grade: components["schemas"]["AnyGrade"] | components["schemas"]["Null"];
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** Format: date */
            daily: string | null;
            period: components["schemas"]["Period"] | components["schemas"]["Null"];
            /** Format: date */
            first_day: string | null;
            /** Format: date */
            last_day: string | null;
            /** Format: date-time */
            closes_at: string | null;
            closed: boolean;
            order: components["schemas"]["Measure"];
            players: components["schemas"]["PlayerGroup"];
            nf: boolean;
        };
        RatedPlayer: {
            /** @description A provisional rating has none. */
            rank: number | null;
            username: string;
            /** @description Has no public profile. */
            private: boolean;
            rating: number;
            provisional: boolean;
            races: number;
        };
        Rating: {
            /** @description `race`. Pass over kinds that you do not know. */
            kind: string;
            rating: number;
            provisional: boolean;
            /** @description How many results it rests on. */
            count: number;
            rank: number | null;
            /** @description The last 100 races, oldest first. */
            history: components["schemas"]["RaceResult"][];
        };
        RatingChange: {
            before: number;
            after: number;
        };
        Ratings: {
            results: components["schemas"]["Rating"][];
        };
        /** @description A constraint that a hint uses: `cells` hold exactly `mines` mines. */
        Reason: {
            kind: components["schemas"]["ReasonKind"];
            /** @description Where the number is. */
            cell: components["schemas"]["Cell"] | null;
            /** @description Which row or column, from 0. */
            line: number | null;
            /** @description The undecided cells that it counts. */
            cells: components["schemas"]["Cell"][];
            /** @description Its count, less the proved flags. */
            mines: number;
            /** @description In a step that compares two sides, which one it is on. */
            side: components["schemas"]["Side"] | components["schemas"]["Null"];
            /** @description For a `line` or a `colour`, its index in the shape's `groups`. */
            group: number | null;
        };
        /** @description Known values, to which more may be added: number, row, column, total, line, colour. */
        ReasonKind: "number" | "row" | "column" | "total" | "line" | "colour";
        /** @description A move that was made. */
        RecordedMove: {
            row: number;
            col: number;
            action: components["schemas"]["Action"];
            /** @description Since the clock started; never decreases. */
            at_ms: number;
        };
        RegisterRequest: {
            /** @description Put the token into an HttpOnly cookie, as the website does. Needs X-CSRFToken. */
            cookie?: boolean;
            username: string;
            /** @description At least 8 characters, not all digits, and not a common password. */
            password: string;
            /** @description For password resets, once confirmed. */
            email?: string;
            /** @description Ranked apart. Cannot be changed. */
            bot?: boolean;
        };
        Replay: {
            game: components["schemas"]["Game"];
            /** @description Before any move. Apply each move's `changes` to it in turn. */
            first_board: string[];
            moves: components["schemas"]["ReplayMove"][];
        };
        /** @description A move and what it did. */
        ReplayMove: {
            row: number;
            col: number;
            action: components["schemas"]["Action"];
            /** @description Since the clock started; never decreases. */
            at_ms: number;
            changes: components["schemas"]["Change"][];
        };
        ReportRequest: {
            /**
             * @description For staff to read.
             * @default
             */
            reason?: string;
        };
        /** @description Known values, to which more may be added: none, waiting, reviewed. */
        ReportState: "none" | "waiting" | "reviewed";
        ResetLinkRequest: {
            uid: string;
            token: string;
        };
        ResetRequest: {
            /** Format: email */
            email: string;
        };
        Result: {
            time_ms: number;
            /** @description The board's 3BV. */
            bbbv: number;
            /** @description The part of it that was opened. */
            bbbv_solved: number;
            /** Format: double */
            bbbv_per_s: number;
            clicks: number;
            /**
             * Format: double
             * @description Credited 3BV, the whole board's for a win, over clicks; 1 is 100%.
             */
            efficiency: number;
            /** @description No flag was placed. */
            nf: boolean;
            /** @description How often the board leaves no easy step. Null if not known. */
            stalls: number | null;
            /** @description Those of `stalls` that leave no medium step either. */
            hard_stalls: number | null;
            /** @description An estimate of a good player's time. Null if no mine was laid. */
            par_ms: number | null;
            /** Format: date-time */
            finished_at: string;
            /** @description `*` a mine, `.` safe, `#` no cell. Null while withheld, or if none were laid. */
            layout: string[] | null;
            /**
             * Format: uuid
             * @description Lets anyone play this board. Null when `layout` is.
             */
            puzzle: string | null;
        };
        Review: {
            summary: string;
            /** @description False if some verdict is `unknown`. */
            complete: boolean;
            /** @description Each reveal and chord that opened a cell. Tentaizu: each flag and safe mark. */
            moves: components["schemas"]["JudgedMove"][];
            loss: components["schemas"]["Loss"] | null;
            time: components["schemas"]["TimeSpent"];
        };
        Rush: {
            /** Format: uuid */
            id: string;
            /** @description Right answers. */
            score: number;
            /** @description Wrong ones. The third ends it. */
            strikes: number;
            /** @description On the server's clock. 0 once it is over. */
            time_left_ms: number;
            /** @description Of the caller's other rushes. */
            best: number | null;
            /** @description The one to answer. Null once it is over. */
            drill: components["schemas"]["Drill"] | null;
        };
        /** @enum {string} */
        Scope: "full" | "read";
        /** @description A ranked win. */
        Score: {
            /** Format: uuid */
            game: string;
            time_ms: number;
            bbbv: number;
            /** Format: double */
            bbbv_per_s: number;
            /** @description No flag was placed. */
            nf: boolean;
            /** Format: date-time */
            won_at: string;
        };
        Session: {
            player: components["schemas"]["Player"] | null;
            /** @description Send it as X-CSRFToken when using the cookie. */
            csrf_token: string;
            /** @description If false, a reset link is left with the operator instead of being mailed. */
            sends_mail: boolean;
        };
        Shape: {
            cells: components["schemas"]["Tile"][];
            groups: components["schemas"]["Group"][];
        };
        /** @description Cells from which to choose a design's, and the lines that could have a total. */
        Sheet: {
            tiling: components["schemas"]["AnyTiling"] | components["schemas"]["Null"];
            size: components["schemas"]["AnySheetSize"] | components["schemas"]["Null"];
            down: number;
            right: number;
            cells: components["schemas"]["Tile"][];
            lines: components["schemas"]["SheetLine"][];
        };
        SheetLine: {
            /** @description Such as `row` or `rising diagonal`. */
            direction: string;
            /** @description Clockwise from the right. */
            degrees: number;
            cells: components["schemas"]["Cell"][];
        };
        /** @enum {string} */
        SheetSize: "small" | "medium" | "large";
        /** @description With `pool_empty`, for a kind of board that takes seconds to make. */
        ShelfProgress: {
            /** @description A worker is on a board of this kind. */
            making: boolean;
            /** @description Boards of other kinds that come first. */
            ahead: number;
            /** @description Since it began, or else was first asked for. */
            elapsed_ms: number;
            /** @description What the last one took. */
            typical_ms: number | null;
        };
        /** @description Known values, to which more may be added: first, second. */
        Side: "first" | "second";
        Site: {
            name: string;
            /** @description The path of a square PNG on this site. */
            logo: string | null;
            contact_email: string | null;
            /** @description For all players. */
            notice: string | null;
            pages: components["schemas"]["SitePage"][];
            links: components["schemas"]["FooterLink"][];
        };
        SitePage: {
            /** @description Its address is /pages/SLUG. */
            slug: string;
            title: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** @description Link to it wherever people register. */
            at_registration: boolean;
        };
        SitePageText: {
            /** @description Its address is /pages/SLUG. */
            slug: string;
            title: string;
            /**
             * Format: uri-reference
             * @description Its page on the site.
             */
            url: string;
            /** @description Link to it wherever people register. */
            at_registration: boolean;
            /** @description Without the title. It holds no script. */
            readonly html: string;
        };
        Solve: {
            /** @description No slip, hint or guess. */
            clean: boolean;
            slips: number;
            hinted: boolean;
            /** @description Up to 100 cells opened, or won with as flags, while not provable. */
            readonly guesses: components["schemas"]["Cell"][];
        };
        Stats: {
            played: number;
            won: number;
            daily_streak: components["schemas"]["DailyStreak"];
            /** @description Each variant, level and grade played. */
            kinds: components["schemas"]["KindStats"][];
        };
        /** @description A letter to draw on a cell or a line of a shaped board. The prose names it by that. */
        Tag: {
            text: string;
            cell: components["schemas"]["Cell"] | null;
            /** @description An index in the shape's `groups`. */
            group: number | null;
        };
        /** @enum {string} */
        Technique: "first_move" | "satisfied_number" | "full_number" | "empty_line" | "full_line" | "one_one" | "one_two" | "one_two_one" | "one_two_two_one" | "number_pair" | "number_against_line" | "subtraction" | "mine_count" | "case_analysis" | "guess" | "none_found" | "empty_colour" | "full_colour" | "number_against_colour" | "total_pair";
        TechniqueInsight: {
            technique: components["schemas"]["AnyTechnique"];
            title: string;
            /** @description The times it was found, and `missed`. */
            samples: number;
            /** @description The times the player guessed in its place. */
            missed: number;
            /** @description The time taken to find it. */
            median_ms: number | null;
            total_ms: number;
            /** @description Whether `median_ms` rests on enough samples. */
            enough: boolean;
            /** @description Null with too few. */
            trend: components["schemas"]["Trend"] | components["schemas"]["Null"];
            /** @description The older half's median. */
            earlier_ms: number | null;
            /** @description The newer half's. */
            recent_ms: number | null;
            /** @description Null with too few. */
            others_median_ms: number | null;
        };
        /** @description A cell, with its place in the drawing. */
        Tile: {
            row: number;
            col: number;
            /** @description Its corners as [x, y], with y down. */
            outline: number[][];
            /** @description The cells that its number counts. */
            neighbours: components["schemas"]["Cell"][];
        };
        /** @description A cell, with its place in the drawing. */
        TileRequest: {
            row: number;
            col: number;
            /** @description Its corners as [x, y], with y down. */
            outline: number[][];
            /** @description The cells that its number counts. */
            neighbours: components["schemas"]["CellRequest"][];
        };
        /** @enum {string} */
        Tiling: "squares" | "squares4" | "hexagons" | "triangles" | "octagons";
        /** @description The time before each move, summed by what the move was. */
        TimeSpent: {
            proved_ms: number;
            guessing_ms: number;
            /** @description Moves whose verdict is `unknown`. */
            unknown_ms: number;
            /** @description Marks that have no verdict. */
            marking_ms: number;
            /** @description Moves that changed nothing. */
            wasted_ms: number;
            /** @description The longest, longest first. */
            pauses: components["schemas"]["Pause"][];
        };
        TrainNext: {
            technique: components["schemas"]["AnyTechnique"];
            title: string;
            why: components["schemas"]["TrainingReason"];
        };
        Training: {
            rating: number;
            provisional: boolean;
            /** @description Those that moved the rating. */
            answers: number;
            best_rush: number | null;
            /** Format: uuid */
            running_rush: string | null;
            mistakes_due: number;
            /**
             * Format: date-time
             * @description When the first of the others comes back.
             */
            next_mistake_at: string | null;
            /** @description Games that a worker has yet to study. */
            studying: number;
        };
        /** @description Known values, to which more may be added: missed, slower_than_others, most_time. */
        TrainingReason: "missed" | "slower_than_others" | "most_time";
        /** @description Known values, to which more may be added: faster, slower, steady. */
        Trend: "faster" | "slower" | "steady";
        TypedPosition: {
            /** @description As in a game. */
            board: string[];
            /** @description Null if the text does not say. */
            mines: number | null;
        };
        /** @description Known values, to which more may be added: custom, own_layout, shared, past_daily, second_try, hint, not_won, after_close, low_bbbv, held, rejected, voided, paused, carried_on, race, collection, design, clock_stepped, imported. */
        UnrankedReason: "custom" | "own_layout" | "shared" | "past_daily" | "second_try" | "hint" | "not_won" | "after_close" | "low_bbbv" | "held" | "rejected" | "voided" | "paused" | "carried_on" | "race" | "collection" | "design" | "clock_stepped" | "imported";
        Upload: {
            /** @description The caller has moved, taken a hint or given up. */
            tried: boolean;
            won: boolean;
            /** @description Won with no slip, hint or guess: it has its star. */
            clean: boolean;
            /**
             * Format: uuid
             * @description The caller's last game, if unfinished.
             */
            game: string | null;
            /**
             * Format: uuid
             * @description The same, finished or not.
             */
            last_game: string | null;
            /** @description That game was lost, and can be carried on. */
            slipped: boolean;
            /** @default  */
            title?: string;
            variant: components["schemas"]["AnyVariantName"];
            /** Format: date-time */
            created_at: string;
        };
        Variant: {
            name: components["schemas"]["AnyVariantName"];
            title: string;
            summary: string;
            levels: components["schemas"]["Level"][];
            /** @description Those of any of its levels. */
            grades: components["schemas"]["AnyGrade"][];
            actions: components["schemas"]["Action"][];
            /** @description The marks that a secondary click steps through before `clear`. */
            mark_cycle: components["schemas"]["Action"][];
            /** @description Its boards never need a guess. */
            guaranteed: boolean;
            line_totals: boolean;
            /** @description Its cells are polygons: see a game's `shape/`. */
            shaped: boolean;
            /** @description Flags on exactly the mines win. */
            flags_win: boolean;
            ranked_by: components["schemas"]["Measure"];
            custom: components["schemas"]["CustomLimits"] | null;
        };
        /** @enum {string} */
        VariantName: "tametsi" | "noguess" | "classic" | "tentaizu" | "tessera";
        /** @enum {string} */
        Verdict: "proved" | "needless_guess" | "forced_guess" | "unknown";
        Window: {
            top: number;
            left: number;
            rows: number;
            cols: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    analyse_position: {
        parameters: {
            query?: {
                /** @description The client draws rows as columns, so the prose should too. Cells do not change. */
                turned?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "board": [
                 *         "....",
                 *         "....",
                 *         "1211",
                 *         "0000"
                 *       ],
                 *       "mines": 3
                 *     }
                 */
                "application/json": components["schemas"]["PositionRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "safe": [
                     *         {
                     *           "row": 1,
                     *           "col": 1
                     *         },
                     *         {
                     *           "row": 1,
                     *           "col": 3
                     *         }
                     *       ],
                     *       "mines": [
                     *         {
                     *           "row": 1,
                     *           "col": 0
                     *         },
                     *         {
                     *           "row": 1,
                     *           "col": 2
                     *         }
                     *       ],
                     *       "odds": [
                     *         [
                     *           0.25,
                     *           0.25,
                     *           0.25,
                     *           0.25
                     *         ],
                     *         [
                     *           1,
                     *           0,
                     *           1,
                     *           0
                     *         ],
                     *         [
                     *           null,
                     *           null,
                     *           null,
                     *           null
                     *         ],
                     *         [
                     *           null,
                     *           null,
                     *           null,
                     *           null
                     *         ]
                     *       ],
                     *       "exact": true,
                     *       "complete": true,
                     *       "hint": {
                     *         "technique": "one_two_one",
                     *         "look": "Look at the three lit numbers near row 3, column 1.",
                     *         "text": "The lit numbers read 1-2-1. Each 1 allows only one mine in the cells it shares with the 2, so the 2's two outer cells are mines. That satisfies all three, so their other 2 cells are safe.",
                     *         "steps": [
                     *           {
                     *             "text": "The lit numbers read 1-2-1.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 0
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 1,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 1,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": null,
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 1,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 1,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 2,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "safe": [],
                     *             "mines": [],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           },
                     *           {
                     *             "text": "Each 1 allows only one mine in the cells it shares with the 2, so the 2's two outer cells are mines.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 0
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 1,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 1,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": null,
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 1,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 1,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 2,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "safe": [],
                     *             "mines": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           }
                     *         ],
                     *         "safe": [
                     *           {
                     *             "row": 1,
                     *             "col": 1
                     *           },
                     *           {
                     *             "row": 1,
                     *             "col": 3
                     *           }
                     *         ],
                     *         "mines": [
                     *           {
                     *             "row": 1,
                     *             "col": 0
                     *           },
                     *           {
                     *             "row": 1,
                     *             "col": 2
                     *           }
                     *         ],
                     *         "wrong_flags": [],
                     *         "wrong_safe_marks": [],
                     *         "reasons": [
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 2,
                     *               "col": 0
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "mines": 1,
                     *             "side": null,
                     *             "group": null
                     *           },
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 2,
                     *               "col": 1
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "mines": 2,
                     *             "side": null,
                     *             "group": null
                     *           }
                     *         ],
                     *         "guess": null,
                     *         "tags": [],
                     *         "title": "1-2-1"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description `parse_error`, `invalid`, `impossible_position` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `game_in_play`, `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "impossible_position",
                     *       "detail": "No layout of mines fits this position.",
                     *       "clash": [
                     *         {
                     *           "kind": "total",
                     *           "cell": null,
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    read_position: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "board": [
                     *         "....",
                     *         "....",
                     *         "1211",
                     *         "0000"
                     *       ],
                     *       "mines": 3
                     *     }
                     */
                    "application/json": components["schemas"]["TypedPosition"];
                };
            };
            /** @description `parse_error`, `invalid`, `unreadable_board` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_guest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["GuestRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "sf_NQ-g2YxHjYv4iWRqlWc3qz2fKfT8iohWmj-h9prtdNU",
                     *       "player": {
                     *         "username": "guest-CalmSparrow42",
                     *         "guest": true,
                     *         "bot": false,
                     *         "barred": false,
                     *         "email": "",
                     *         "email_confirmed": false
                     *       },
                     *       "lost_ranks": []
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "sapper",
                 *       "password": "nine by nine, ten mines"
                 *     }
                 */
                "application/json": components["schemas"]["LoginRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "sf_I5XtSVp9rMSfu928ix6AsZqh4RAo603LLxP3pLJL4Ag",
                     *       "player": {
                     *         "username": "sapper",
                     *         "guest": false,
                     *         "bot": false,
                     *         "barred": false,
                     *         "email": "sapper@example.com",
                     *         "email_confirmed": false
                     *       },
                     *       "lost_ranks": []
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `wrong_credentials` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "wrong_credentials",
                     *       "detail": "That name and password do not match."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "old_password": "nine by nine, ten mines",
                 *       "new_password": "sixteen by thirty"
                 *     }
                 */
                "application/json": components["schemas"]["ChangePasswordRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "sapper",
                 *       "password": "nine by nine, ten mines",
                 *       "email": "sapper@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["RegisterRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "sf_D6H_thQvHW9zczgzAD4J7VP7kPVWKKPrVyKos-wBOzI",
                     *       "player": {
                     *         "username": "sapper",
                     *         "guest": false,
                     *         "bot": false,
                     *         "barred": false,
                     *         "email": "sapper@example.com",
                     *         "email_confirmed": false
                     *       },
                     *       "lost_ranks": []
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `already_registered` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "username: Use letters, digits, '_', '.' and '-', and begin with no sign.",
                     *       "errors": {
                     *         "username": [
                     *           "Use letters, digits, '_', '.' and '-', and begin with no sign."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    request_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "sapper@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["ResetRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `mail_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    check_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "uid": "MQ",
                 *       "token": "do01c2-849db28298592f0cd2a8b5739c2e851e"
                 *     }
                 */
                "application/json": components["schemas"]["ResetLinkRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "sapper"
                     *     }
                     */
                    "application/json": components["schemas"]["PublicPlayer"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirm_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "uid": "MQ",
                 *       "token": "do01c2-849db28298592f0cd2a8b5739c2e851e",
                 *       "password": "nine by nine, ten mines"
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmResetRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "username": "sapper",
                     *         "guest": false,
                     *         "bot": false,
                     *         "barred": false,
                     *         "email": "sapper@example.com",
                     *         "email_confirmed": false
                     *       },
                     *       "csrf_token": "PFfmvmluDO4kOjRUm8SK4WJy7HVgIxQXA0rHDeWITI9lHP33shPZptgqnBIMz0CW",
                     *       "sends_mail": false
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_collections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "url": "/campaign/campaign",
                     *         "slug": "campaign",
                     *         "title": "Campaign",
                     *         "description": "Boards that bring in one idea at a time. No clock, no ranking and no guessing.",
                     *         "count": 60,
                     *         "won": 0,
                     *         "cover": "1955c1bb-71d4-4fe4-8070-53c2acf0c51b",
                     *         "stars": 0,
                     *         "first_tries": 0
                     *       },
                     *       {
                     *         "url": "/campaign/corners",
                     *         "slug": "corners",
                     *         "title": "Corners",
                     *         "description": "",
                     *         "count": 1,
                     *         "won": 0,
                     *         "cover": "3749d879-0f8b-46df-a236-60ff36cc79cc",
                     *         "stars": 0,
                     *         "first_tries": 0
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["CollectionSummary"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_collection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "/campaign/corners",
                     *       "slug": "corners",
                     *       "title": "Corners",
                     *       "description": "",
                     *       "count": 1,
                     *       "won": 0,
                     *       "cover": "3749d879-0f8b-46df-a236-60ff36cc79cc",
                     *       "stars": 0,
                     *       "first_tries": 0,
                     *       "boards": [
                     *         {
                     *           "tried": false,
                     *           "won": false,
                     *           "clean": false,
                     *           "game": null,
                     *           "last_game": null,
                     *           "slipped": false,
                     *           "puzzle": "3749d879-0f8b-46df-a236-60ff36cc79cc",
                     *           "chapter": "",
                     *           "title": "Top left",
                     *           "sentence": "Begin at ✕.",
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "first_try": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Collection"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_dailies: {
        parameters: {
            query?: {
                /** @description Today by default. */
                date?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "date": "2027-03-10",
                     *       "closes_at": "2027-03-11T01:00:00Z",
                     *       "closed": false,
                     *       "today": "2027-03-10",
                     *       "first_day": "2027-03-10",
                     *       "next_day_at": "2027-03-11T00:00:00Z",
                     *       "streak": {
                     *         "current": 1,
                     *         "longest": 1,
                     *         "won_today": true
                     *       },
                     *       "streak_needs": null,
                     *       "dailies": [
                     *         {
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "url": "/play/tametsi/beginner?daily=2027-03-10",
                     *           "par_ms": 7000,
                     *           "total": 1,
                     *           "standing": {
                     *             "status": "won",
                     *             "tries": 1,
                     *             "game": "94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *             "time_ms": 12345,
                     *             "bbbv_per_s": 0.7290400972053463,
                     *             "unranked_reason": null
                     *           },
                     *           "placing": {
                     *             "rank": 1,
                     *             "best_rank": 1,
                     *             "out_of": 1,
                     *             "listed": true
                     *           }
                     *         },
                     *         {
                     *           "variant": "tametsi",
                     *           "level": "intermediate",
                     *           "grade": "medium",
                     *           "url": "/play/tametsi/intermediate?daily=2027-03-10",
                     *           "par_ms": 62000,
                     *           "total": 0,
                     *           "standing": {
                     *             "status": "not_played",
                     *             "tries": 0,
                     *             "game": null,
                     *             "time_ms": null,
                     *             "bbbv_per_s": null,
                     *             "unranked_reason": null
                     *           },
                     *           "placing": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Dailies"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_daily_calendar: {
        parameters: {
            query?: {
                /** @description Such as 2026-03; this month by default. */
                month?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "month": "2027-03",
                     *       "first_day": "2027-03-10",
                     *       "today": "2027-03-10",
                     *       "days": [
                     *         {
                     *           "date": "2027-03-10",
                     *           "results": [
                     *             {
                     *               "variant": "tametsi",
                     *               "level": "beginner",
                     *               "standing": {
                     *                 "status": "won",
                     *                 "tries": 1,
                     *                 "game": "94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *                 "time_ms": 12345,
                     *                 "bbbv_per_s": 0.7290400972053463,
                     *                 "unranked_reason": null
                     *               }
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Calendar"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_designs: {
        parameters: {
            query?: {
                author?: string;
                /** @description Only those that staff chose. */
                featured?: boolean;
                order?: components["schemas"]["Order"];
                page?: number;
                page_size?: number;
                /** @description In titles and names. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "next": "http://localhost/api/v1/designs/?page=2&page_size=1",
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *           "url": "/designs/d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *           "title": "",
                     *           "author": "sapper",
                     *           "official": false,
                     *           "private": false,
                     *           "mine": true,
                     *           "cells": 25,
                     *           "grade": "easy",
                     *           "stalls": 0,
                     *           "hard_stalls": 0,
                     *           "puzzle": "040b1177-5fbf-4c98-b37b-37b949624237",
                     *           "published_at": "2027-03-10T12:00:00.949153Z",
                     *           "updated_at": "2027-03-10T12:00:00.819707Z",
                     *           "featured": false,
                     *           "hidden": false,
                     *           "solves": 0,
                     *           "solved": false,
                     *           "likes": 0,
                     *           "liked": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["DesignPage"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_design: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "title": "Corner",
                 *       "board": {
                 *         "shape": {
                 *           "cells": [
                 *             {
                 *               "row": 0,
                 *               "col": 0,
                 *               "outline": [
                 *                 [
                 *                   0,
                 *                   0
                 *                 ],
                 *                 [
                 *                   1,
                 *                   0
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   0,
                 *                   1
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 0,
                 *               "col": 1,
                 *               "outline": [
                 *                 [
                 *                   1,
                 *                   0
                 *                 ],
                 *                 [
                 *                   2,
                 *                   0
                 *                 ],
                 *                 [
                 *                   2,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 1,
                 *               "col": 0,
                 *               "outline": [
                 *                 [
                 *                   0,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   2
                 *                 ],
                 *                 [
                 *                   0,
                 *                   2
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 1,
                 *               "col": 1,
                 *               "outline": [
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   2,
                 *                   1
                 *                 ],
                 *                 [
                 *                   2,
                 *                   2
                 *                 ],
                 *                 [
                 *                   1,
                 *                   2
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 }
                 *               ]
                 *             }
                 *           ],
                 *           "groups": [
                 *             {
                 *               "kind": "colour",
                 *               "name": "red",
                 *               "cells": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 }
                 *               ],
                 *               "mines": 1,
                 *               "label_at": null
                 *             },
                 *             {
                 *               "kind": "colour",
                 *               "name": "blue",
                 *               "cells": [
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ],
                 *               "mines": 0,
                 *               "label_at": null
                 *             }
                 *           ]
                 *         },
                 *         "layout": [
                 *           ".*",
                 *           ".."
                 *         ],
                 *         "blanks": [],
                 *         "clues": [
                 *           {
                 *             "row": 0,
                 *             "col": 0
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["DraftRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "url": "/workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "title": "Corner",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.737442Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_designs` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "url": "/workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "title": "Corner",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.750264Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "title": "Corner",
                 *       "board": {
                 *         "shape": {
                 *           "cells": [
                 *             {
                 *               "row": 0,
                 *               "col": 0,
                 *               "outline": [
                 *                 [
                 *                   0,
                 *                   0
                 *                 ],
                 *                 [
                 *                   1,
                 *                   0
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   0,
                 *                   1
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 0,
                 *               "col": 1,
                 *               "outline": [
                 *                 [
                 *                   1,
                 *                   0
                 *                 ],
                 *                 [
                 *                   2,
                 *                   0
                 *                 ],
                 *                 [
                 *                   2,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 1,
                 *               "col": 0,
                 *               "outline": [
                 *                 [
                 *                   0,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   1,
                 *                   2
                 *                 ],
                 *                 [
                 *                   0,
                 *                   2
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "row": 1,
                 *               "col": 1,
                 *               "outline": [
                 *                 [
                 *                   1,
                 *                   1
                 *                 ],
                 *                 [
                 *                   2,
                 *                   1
                 *                 ],
                 *                 [
                 *                   2,
                 *                   2
                 *                 ],
                 *                 [
                 *                   1,
                 *                   2
                 *                 ]
                 *               ],
                 *               "neighbours": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 }
                 *               ]
                 *             }
                 *           ],
                 *           "groups": [
                 *             {
                 *               "kind": "colour",
                 *               "name": "red",
                 *               "cells": [
                 *                 {
                 *                   "row": 0,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 0,
                 *                   "col": 1
                 *                 }
                 *               ],
                 *               "mines": 1,
                 *               "label_at": null
                 *             },
                 *             {
                 *               "kind": "colour",
                 *               "name": "blue",
                 *               "cells": [
                 *                 {
                 *                   "row": 1,
                 *                   "col": 0
                 *                 },
                 *                 {
                 *                   "row": 1,
                 *                   "col": 1
                 *                 }
                 *               ],
                 *               "mines": 0,
                 *               "label_at": null
                 *             }
                 *           ]
                 *         },
                 *         "layout": [
                 *           ".*",
                 *           ".."
                 *         ],
                 *         "blanks": [],
                 *         "clues": [
                 *           {
                 *             "row": 0,
                 *             "col": 0
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["ChangedDraftRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "url": "/workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "title": "Corner",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.750264Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description A new draft, since the design is published. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "97eaaa21-11ff-428a-873a-a145d9dabf1b",
                     *       "url": "/workshop/97eaaa21-11ff-428a-873a-a145d9dabf1b",
                     *       "title": "Corner",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.960557Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `stale_draft`, `too_many_designs` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_finishing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "finishing": true,
                     *       "progress": {
                     *         "grade": "easy",
                     *         "begun": false,
                     *         "ahead": 0,
                     *         "share": 0
                     *       },
                     *       "failure": null
                     *     }
                     */
                    "application/json": components["schemas"]["Finishing"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    finish_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "grade": "easy"
                 *     }
                 */
                "application/json": components["schemas"]["FinishRequest"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "url": "/workshop/d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "title": "",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 25,
                     *       "grade": null,
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.786409Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": true,
                     *       "progress": {
                     *         "grade": "easy",
                     *         "begun": false,
                     *         "ahead": 0,
                     *         "share": 0
                     *       },
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 2
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": []
                     *         },
                     *         "layout": [
                     *           ".....",
                     *           ".....",
                     *           ".....",
                     *           ".....",
                     *           "....."
                     *         ],
                     *         "blanks": [],
                     *         "clues": []
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": false,
                     *         "needs_guess": false,
                     *         "grade": null,
                     *         "bbbv": 1,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 5,
                     *         "cols": 5,
                     *         "mines": 0,
                     *         "start": null,
                     *         "clues": [],
                     *         "reason": "A board needs at least one mine and one safe cell.",
                     *         "stuck": null,
                     *         "cells": 25
                     *       },
                     *       "revision": 2
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `already_finishing`, `cannot_finish`, `published` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_finishing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    like_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unlike_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design_png: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design_svg: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    play_design: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters of your choice, such as a UUID. For a week, the same key gives the same game. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game that this Idempotency-Key already started. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "cda20748-08b1-44d2-a372-5e8c12365122",
                     *       "url": "/play/game/cda20748-08b1-44d2-a372-5e8c12365122",
                     *       "source": "design",
                     *       "variant": "tessera",
                     *       "level": "custom",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 2,
                     *       "cols": 2,
                     *       "mines": 1,
                     *       "mines_left": 1,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 3,
                     *       "board": [
                     *         "1.",
                     *         ".."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "design",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:01.050953Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "cda20748-08b1-44d2-a372-5e8c12365122",
                     *       "url": "/play/game/cda20748-08b1-44d2-a372-5e8c12365122",
                     *       "source": "design",
                     *       "variant": "tessera",
                     *       "level": "custom",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 2,
                     *       "cols": 2,
                     *       "mines": 1,
                     *       "mines_left": 1,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 0,
                     *       "board": [
                     *         "1.",
                     *         ".."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "design",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:01.050953Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `incomplete` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design_proof: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "grade": "easy",
                     *         "reasons": [
                     *           {
                     *             "kind": "colour",
                     *             "cell": null,
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 0,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "mines": 1,
                     *             "side": null,
                     *             "group": 0
                     *           }
                     *         ],
                     *         "safe": [],
                     *         "mines": [
                     *           {
                     *             "row": 0,
                     *             "col": 1
                     *           }
                     *         ],
                     *         "opened": []
                     *       },
                     *       {
                     *         "grade": "easy",
                     *         "reasons": [
                     *           {
                     *             "kind": "colour",
                     *             "cell": null,
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 1,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 1,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "mines": 0,
                     *             "side": null,
                     *             "group": 1
                     *           }
                     *         ],
                     *         "safe": [
                     *           {
                     *             "row": 1,
                     *             "col": 0
                     *           },
                     *           {
                     *             "row": 1,
                     *             "col": 1
                     *           }
                     *         ],
                     *         "mines": [],
                     *         "opened": [
                     *           {
                     *             "row": 1,
                     *             "col": 0
                     *           },
                     *           {
                     *             "row": 1,
                     *             "col": 1
                     *           }
                     *         ]
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["ProofStep"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    publish_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "url": "/designs/d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "title": "",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 25,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": "040b1177-5fbf-4c98-b37b-37b949624237",
                     *       "published_at": "2027-03-10T12:00:00.949153Z",
                     *       "updated_at": "2027-03-10T12:00:00.819707Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 2
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "line",
                     *               "name": "row 1",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": [
                     *                 -0.38,
                     *                 0.5
                     *               ]
                     *             },
                     *             {
                     *               "kind": "line",
                     *               "name": "row 2",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": [
                     *                 -0.38,
                     *                 1.5
                     *               ]
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".....",
                     *           "...*.",
                     *           "*.*..",
                     *           "..*.*",
                     *           "..*.."
                     *         ],
                     *         "blanks": [
                     *           {
                     *             "row": 0,
                     *             "col": 3
                     *           }
                     *         ],
                     *         "clues": []
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 11,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 5,
                     *         "cols": 5,
                     *         "mines": 6,
                     *         "start": null,
                     *         "clues": [],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 25
                     *       },
                     *       "revision": 3
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `needs_guess`, `already_known`, `stale_draft` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design_puz: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_solved` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    report_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "reason": "A rude picture."
                 *     }
                 */
                "application/json": components["schemas"]["DesignReportRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_design_sheet: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tiling": "squares",
                     *       "size": "small",
                     *       "down": 0,
                     *       "right": 0,
                     *       "cells": [
                     *         {
                     *           "row": 0,
                     *           "col": 0,
                     *           "outline": [
                     *             [
                     *               0,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ],
                     *             [
                     *               0,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             },
                     *             {
                     *               "row": 1,
                     *               "col": 0
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "row": 0,
                     *           "col": 1,
                     *           "outline": [
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               1
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 2
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "lines": [
                     *         {
                     *           "direction": "row",
                     *           "degrees": 0,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "direction": "row",
                     *           "degrees": 0,
                     *           "cells": [
                     *             {
                     *               "row": 1,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 1,
                     *               "col": 1
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Sheet"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_sheet: {
        parameters: {
            query?: {
                /** @description The tiling's row at which the sheet begins. */
                down?: number;
                /** @description Its column. */
                right?: number;
                size?: components["schemas"]["SheetSize"];
                tiling?: components["schemas"]["Tiling"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tiling": "squares",
                     *       "size": "small",
                     *       "down": 0,
                     *       "right": 0,
                     *       "cells": [
                     *         {
                     *           "row": 0,
                     *           "col": 0,
                     *           "outline": [
                     *             [
                     *               0,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ],
                     *             [
                     *               0,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             },
                     *             {
                     *               "row": 1,
                     *               "col": 0
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "row": 0,
                     *           "col": 1,
                     *           "outline": [
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               1
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 2
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "lines": [
                     *         {
                     *           "direction": "row",
                     *           "degrees": 0,
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "direction": "row",
                     *           "degrees": 0,
                     *           "cells": [
                     *             {
                     *               "row": 1,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 1,
                     *               "col": 1
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Sheet"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    upload_design: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "url": "/workshop/d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *       "title": "",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.773351Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error`, `invalid`, `unreadable_board` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_designs` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_drill: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "variant": "noguess"
                 *     }
                 */
                "application/json": components["schemas"]["NewDrillRequest"];
            };
        };
        responses: {
            /** @description The unanswered one, resumed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "9968f2b9-30e4-40da-923f-c374a37271e3",
                     *       "variant": "noguess",
                     *       "rows": 8,
                     *       "cols": 8,
                     *       "mines": 14,
                     *       "mines_left": 6,
                     *       "board": [
                     *         "FFF11...",
                     *         "23222...",
                     *         "0002F3..",
                     *         "0003F...",
                     *         "0014F...",
                     *         "001FF...",
                     *         "1233....",
                     *         "........"
                     *       ],
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "shape": null,
                     *       "window": null,
                     *       "mistake": null,
                     *       "left_over": false
                     *     }
                     */
                    "application/json": components["schemas"]["GivenDrill"];
                };
            };
            /** @description A new drill. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "9968f2b9-30e4-40da-923f-c374a37271e3",
                     *       "variant": "noguess",
                     *       "rows": 8,
                     *       "cols": 8,
                     *       "mines": 14,
                     *       "mines_left": 6,
                     *       "board": [
                     *         "FFF11...",
                     *         "23222...",
                     *         "0002F3..",
                     *         "0003F...",
                     *         "0014F...",
                     *         "001FF...",
                     *         "1233....",
                     *         "........"
                     *       ],
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "shape": null,
                     *       "window": null,
                     *       "mistake": null,
                     *       "left_over": false
                     *     }
                     */
                    "application/json": components["schemas"]["GivenDrill"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Service Unavailable",
                     *       "status": 503,
                     *       "code": "pool_empty",
                     *       "detail": "No drill of this kind is ready. More are being made: ask again soon."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    answer_drill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "action": "reveal",
                 *       "row": 6,
                 *       "col": 4
                 *     }
                 */
                "application/json": components["schemas"]["DrillAnswerRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "correct": true,
                     *       "answer": {
                     *         "action": "reveal",
                     *         "row": 6,
                     *         "col": 4
                     *       },
                     *       "hint": {
                     *         "technique": "one_two_two_one",
                     *         "look": "Look at the four lit numbers near row 7, column 4.",
                     *         "text": "Take away the known mines, and the lit 3-3-2-1 becomes 1-2-2-1. Each 2 can share only one mine with the 1 next to it, so the two middle cells are mines. That satisfies all four, so their other 4 cells are safe.",
                     *         "steps": [
                     *           {
                     *             "text": "Take away the known mines, and the lit 3-3-2-1 becomes 1-2-2-1.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 3
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 6,
                     *                     "col": 4
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": null,
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 2
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 7,
                     *                     "col": 1
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 2,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 6,
                     *                 "col": 4
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 0
                     *               }
                     *             ],
                     *             "safe": [],
                     *             "mines": [],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           },
                     *           {
                     *             "text": "Each 2 can share only one mine with the 1 next to it, so the two middle cells are mines.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 3
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 6,
                     *                     "col": 4
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": null,
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 2
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 7,
                     *                     "col": 1
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 2,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 7,
                     *                 "col": 1
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "safe": [],
                     *             "mines": [
                     *               {
                     *                 "row": 7,
                     *                 "col": 1
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           }
                     *         ],
                     *         "safe": [
                     *           {
                     *             "row": 6,
                     *             "col": 4
                     *           },
                     *           {
                     *             "row": 7,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "mines": [
                     *           {
                     *             "row": 7,
                     *             "col": 1
                     *           },
                     *           {
                     *             "row": 7,
                     *             "col": 2
                     *           }
                     *         ],
                     *         "wrong_flags": [],
                     *         "wrong_safe_marks": [],
                     *         "reasons": [
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 6,
                     *               "col": 3
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 6,
                     *                 "col": 4
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "mines": 1,
                     *             "side": null,
                     *             "group": null
                     *           },
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 6,
                     *               "col": 2
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 7,
                     *                 "col": 1
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "mines": 2,
                     *             "side": null,
                     *             "group": null
                     *           }
                     *         ],
                     *         "guess": null,
                     *         "tags": [],
                     *         "title": "1-2-2-1"
                     *       },
                     *       "objection": null,
                     *       "counterexample": null,
                     *       "rating": {
                     *         "before": 1000,
                     *         "after": 1146
                     *       },
                     *       "mistake": null,
                     *       "rush": null
                     *     }
                     */
                    "application/json": components["schemas"]["DrillResult"];
                };
            };
            /** @description `parse_error`, `invalid`, `illegal_move` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rush_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    give_up_drill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "correct": false,
                     *       "answer": null,
                     *       "hint": {
                     *         "technique": "one_one",
                     *         "look": "Look at the two lit numbers near row 7, column 1.",
                     *         "text": "The first 1 (row 7, column 1) needs 1 mine, in 2 cells that the second 1 (row 7, column 2) also touches. The second 1 needs just 1 mine too, so its other 3 cells are safe.",
                     *         "steps": [
                     *           {
                     *             "text": "The first 1 (row 7, column 1) needs 1 mine, in 2 cells that the second 1 (row 7, column 2) also touches.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 0
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 7,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": "first",
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 5,
                     *                     "col": 2
                     *                   },
                     *                   {
                     *                     "row": 6,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": "second",
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 7,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "safe": [],
                     *             "mines": [],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           },
                     *           {
                     *             "text": "The second 1 needs just 1 mine too, so its other 3 cells are safe.",
                     *             "reasons": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 0
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 7,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 7,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": "first",
                     *                 "group": null
                     *               },
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 6,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 5,
                     *                     "col": 2
                     *                   },
                     *                   {
                     *                     "row": 6,
                     *                     "col": 2
                     *                   }
                     *                 ],
                     *                 "mines": 1,
                     *                 "side": "second",
                     *                 "group": null
                     *               }
                     *             ],
                     *             "cells": [
                     *               {
                     *                 "row": 5,
                     *                 "col": 2
                     *               },
                     *               {
                     *                 "row": 6,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "safe": [
                     *               {
                     *                 "row": 5,
                     *                 "col": 2
                     *               },
                     *               {
                     *                 "row": 6,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "mines": [],
                     *             "supposed_safe": [],
                     *             "supposed_mines": [],
                     *             "broken": false
                     *           }
                     *         ],
                     *         "safe": [
                     *           {
                     *             "row": 5,
                     *             "col": 2
                     *           },
                     *           {
                     *             "row": 6,
                     *             "col": 2
                     *           }
                     *         ],
                     *         "mines": [],
                     *         "wrong_flags": [],
                     *         "wrong_safe_marks": [],
                     *         "reasons": [
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 6,
                     *               "col": 0
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 7,
                     *                 "col": 0
                     *               },
                     *               {
                     *                 "row": 7,
                     *                 "col": 1
                     *               }
                     *             ],
                     *             "mines": 1,
                     *             "side": "first",
                     *             "group": null
                     *           },
                     *           {
                     *             "kind": "number",
                     *             "cell": {
                     *               "row": 6,
                     *               "col": 1
                     *             },
                     *             "line": null,
                     *             "cells": [
                     *               {
                     *                 "row": 5,
                     *                 "col": 2
                     *               },
                     *               {
                     *                 "row": 6,
                     *                 "col": 2
                     *               }
                     *             ],
                     *             "mines": 1,
                     *             "side": "second",
                     *             "group": null
                     *           }
                     *         ],
                     *         "guess": null,
                     *         "tags": [],
                     *         "title": "1-1"
                     *       },
                     *       "objection": null,
                     *       "counterexample": null,
                     *       "rating": {
                     *         "before": 1023,
                     *         "after": 1023
                     *       },
                     *       "mistake": null,
                     *       "rush": {
                     *         "id": "a44b6d9b-b512-40fe-ab77-dc1e5d91f62d",
                     *         "score": 0,
                     *         "strikes": 1,
                     *         "time_left_ms": 179990,
                     *         "best": null,
                     *         "drill": {
                     *           "id": "8c555f32-d8db-4493-bb10-3e989d7388f3",
                     *           "variant": "noguess",
                     *           "rows": 8,
                     *           "cols": 8,
                     *           "mines": 14,
                     *           "mines_left": 11,
                     *           "board": [
                     *             "...101FF",
                     *             "...21222",
                     *             "...2F100",
                     *             "....2100",
                     *             "....1111",
                     *             "........",
                     *             "........",
                     *             "........"
                     *           ],
                     *           "row_totals": null,
                     *           "col_totals": null,
                     *           "shape": null,
                     *           "window": null,
                     *           "mistake": null
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["DrillResult"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rush_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_drill_techniques: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "technique": "one_one",
                     *         "variants": [
                     *           "noguess",
                     *           "tametsi",
                     *           "tessera"
                     *         ],
                     *         "rating": 850,
                     *         "title": "1-1"
                     *       },
                     *       {
                     *         "technique": "one_two_one",
                     *         "variants": [
                     *           "noguess",
                     *           "tametsi"
                     *         ],
                     *         "rating": 950,
                     *         "title": "1-2-1"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["DrillTechnique"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_feed: {
        parameters: {
            query?: {
                /** @description The last answer's `cursor`, or `now` to skip the past. The feed keeps 30 days. */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "id": "1",
                     *           "kind": "record",
                     *           "at": "2027-03-10T12:00:10.315024Z",
                     *           "url": "http://localhost/games/8d97e055-ef5c-4297-8689-1702de06ef58",
                     *           "picture": "http://localhost/api/v1/games/8d97e055-ef5c-4297-8689-1702de06ef58/picture.png",
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "date": null,
                     *           "title": null,
                     *           "players": [
                     *             {
                     *               "username": "grace",
                     *               "url": "http://localhost/players/grace",
                     *               "place": 1,
                     *               "pacer": false,
                     *               "time_ms": 9876,
                     *               "bbbv_per_s": 1.3163223977318752
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "cursor": "1",
                     *       "more": false
                     *     }
                     */
                    "application/json": components["schemas"]["Feed"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_games: {
        parameters: {
            query?: {
                /** @description The pagination cursor value. */
                cursor?: string;
                /** @description Games of that day's dailies. */
                daily?: string;
                finished?: boolean;
                grade?: components["schemas"]["Grade"];
                level?: components["schemas"]["LevelName"];
                /** @description From 1 to 100; 25 by default. */
                page_size?: number;
                ranked?: boolean;
                /** @description Repeat it to allow several. */
                status?: components["schemas"]["GameStatus"][];
                variant?: components["schemas"]["VariantName"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "next": "http://localhost/api/v1/games/?cursor=cD0yMDI3LTAzLTEwKzEyJTNBMDAlM0EwMC4zNTA2MjYlMkIwMCUzQTAw&page_size=1",
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *           "url": "/games/94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *           "source": "daily",
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "daily": "2027-03-10",
                     *           "rows": 9,
                     *           "cols": 9,
                     *           "mines": 10,
                     *           "mines_left": 10,
                     *           "status": "won",
                     *           "paused": false,
                     *           "seq": 9,
                     *           "elapsed_ms": 12345,
                     *           "board": [
                     *             "000000011",
                     *             "00000001.",
                     *             "011100022",
                     *             "12.10012.",
                     *             ".211001.3",
                     *             "34321012.",
                     *             "....10011",
                     *             "233210000",
                     *             "000000000"
                     *           ],
                     *           "ahead": null,
                     *           "start": {
                     *             "row": 0,
                     *             "col": 0
                     *           },
                     *           "row_totals": [
                     *             0,
                     *             1,
                     *             0,
                     *             2,
                     *             2,
                     *             1,
                     *             4,
                     *             0,
                     *             0
                     *           ],
                     *           "col_totals": [
                     *             2,
                     *             1,
                     *             2,
                     *             1,
                     *             0,
                     *             0,
                     *             0,
                     *             1,
                     *             3
                     *           ],
                     *           "needs_guess": false,
                     *           "slips": 0,
                     *           "ranked": true,
                     *           "unranked_reason": null,
                     *           "player": {
                     *             "username": "sapper"
                     *           },
                     *           "created_at": "2027-03-10T12:00:00.350626Z",
                     *           "result": {
                     *             "time_ms": 12345,
                     *             "bbbv": 9,
                     *             "bbbv_solved": 9,
                     *             "bbbv_per_s": 0.7290400972053463,
                     *             "clicks": 9,
                     *             "efficiency": 1,
                     *             "nf": true,
                     *             "stalls": 0,
                     *             "hard_stalls": 0,
                     *             "par_ms": 7000,
                     *             "finished_at": "2027-03-10T12:00:12.703554Z",
                     *             "layout": [
                     *               ".........",
                     *               "........*",
                     *               ".........",
                     *               "..*.....*",
                     *               "*......*.",
                     *               "........*",
                     *               "****.....",
                     *               ".........",
                     *               "........."
                     *             ],
                     *             "puzzle": "43145732-edf7-4029-883f-8e3b9ca384ac"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PaginatedGameList"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_game: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters of your choice, such as a UUID. For a week, the same key gives the same game. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "variant": "tametsi",
                 *       "level": "beginner"
                 *     }
                 */
                "application/json": components["schemas"]["NewGameRequest"];
            };
        };
        responses: {
            /** @description The caller's unfinished game of that daily, their standby game of that kind, or the game that this Idempotency-Key already started. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "368588d8-f615-407e-a75a-76be17ed70d5",
                     *       "url": "/play/game/368588d8-f615-407e-a75a-76be17ed70d5",
                     *       "source": "level",
                     *       "variant": "tentaizu",
                     *       "level": "standard",
                     *       "grade": "medium",
                     *       "daily": null,
                     *       "rows": 7,
                     *       "cols": 7,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 3,
                     *       "board": [
                     *         "0...2.0",
                     *         ".....2.",
                     *         ".2.23..",
                     *         "2....1.",
                     *         "2..2...",
                     *         ".......",
                     *         "..102.."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": true,
                     *       "unranked_reason": null,
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.341478Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/play/game/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "ready",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 0,
                     *       "board": [
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": null,
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": true,
                     *       "unranked_reason": null,
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error`, `invalid`, `too_dense` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `no_standby` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "invalid",
                     *       "detail": "grade: This does not go with classic at beginner.",
                     *       "errors": {
                     *         "grade": [
                     *           "This does not go with classic at beginner."
                     *         ]
                     *       }
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game: {
        parameters: {
            query?: {
                /** @description Send the look-ahead too. */
                ahead?: boolean;
            };
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/play/game/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 1,
                     *       "elapsed_ms": 5,
                     *       "board": [
                     *         "00001.100",
                     *         "111011100",
                     *         "..1000000",
                     *         "..2111221",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": null,
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": true,
                     *       "unranked_reason": null,
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    carry_on: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters of your choice, such as a UUID. For a week, the same key gives the same game. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game that this Idempotency-Key already started. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "0e7d1273-2c1d-4b43-ba5f-334a1b54ca36",
                     *       "url": "/play/game/0e7d1273-2c1d-4b43-ba5f-334a1b54ca36",
                     *       "source": "carried_on",
                     *       "variant": "classic",
                     *       "level": "custom",
                     *       "grade": null,
                     *       "daily": null,
                     *       "rows": 4,
                     *       "cols": 5,
                     *       "mines": 5,
                     *       "mines_left": 4,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 2,
                     *       "board": [
                     *         "0002.",
                     *         "1103.",
                     *         "F213.",
                     *         "....."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 1,
                     *       "ranked": false,
                     *       "unranked_reason": "carried_on",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.334652Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1f94bcca-21dd-4cd2-bc43-03b836030745",
                     *       "url": "/play/game/1f94bcca-21dd-4cd2-bc43-03b836030745",
                     *       "source": "carried_on",
                     *       "variant": "classic",
                     *       "level": "custom",
                     *       "grade": null,
                     *       "daily": null,
                     *       "rows": 4,
                     *       "cols": 5,
                     *       "mines": 5,
                     *       "mines_left": 4,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 0,
                     *       "board": [
                     *         "0002.",
                     *         "1103.",
                     *         "F213.",
                     *         "....."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 1,
                     *       "ranked": false,
                     *       "unranked_reason": "carried_on",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.304647Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over`, `not_lost` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not_lost",
                     *       "detail": "Only a game that was lost on a mine can be carried on."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game_collection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "slug": "corners",
                     *       "title": "Corners",
                     *       "number": 1,
                     *       "count": 1,
                     *       "board": {
                     *         "puzzle": "3749d879-0f8b-46df-a236-60ff36cc79cc",
                     *         "title": "Top left",
                     *         "sentence": "Begin at ✕."
                     *       },
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["GameCollection"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game_design: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "url": "/workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef",
                     *       "title": "Corner",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:00.750264Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false
                     *     }
                     */
                    "application/json": components["schemas"]["DesignSummary"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    open_game_as_draft: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6c692edc-4d48-474e-b2c4-1a8959d5f971",
                     *       "url": "/workshop/6c692edc-4d48-474e-b2c4-1a8959d5f971",
                     *       "title": "",
                     *       "author": "sapper",
                     *       "official": false,
                     *       "private": false,
                     *       "mine": true,
                     *       "cells": 4,
                     *       "grade": "easy",
                     *       "stalls": 0,
                     *       "hard_stalls": 0,
                     *       "puzzle": null,
                     *       "published_at": null,
                     *       "updated_at": "2027-03-10T12:00:01.071559Z",
                     *       "featured": false,
                     *       "hidden": false,
                     *       "solves": 0,
                     *       "solved": false,
                     *       "likes": 0,
                     *       "liked": false,
                     *       "finishing": false,
                     *       "progress": null,
                     *       "failure": null,
                     *       "board": {
                     *         "shape": {
                     *           "cells": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "outline": [
                     *                 [
                     *                   0,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ],
                     *                 [
                     *                   0,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "outline": [
                     *                 [
                     *                   1,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   0
                     *                 ],
                     *                 [
                     *                   2,
                     *                   1
                     *                 ],
                     *                 [
                     *                   1,
                     *                   1
                     *                 ]
                     *               ],
                     *               "neighbours": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "groups": [
                     *             {
                     *               "kind": "colour",
                     *               "name": "red",
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "label_at": null
                     *             },
                     *             {
                     *               "kind": "colour",
                     *               "name": "blue",
                     *               "cells": [
                     *                 {
                     *                   "row": 1,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "label_at": null
                     *             }
                     *           ]
                     *         },
                     *         "layout": [
                     *           ".*",
                     *           ".."
                     *         ],
                     *         "blanks": [],
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ]
                     *       },
                     *       "locked": [],
                     *       "verdict": {
                     *         "solvable": true,
                     *         "needs_guess": false,
                     *         "grade": "easy",
                     *         "bbbv": 3,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "rows": 2,
                     *         "cols": 2,
                     *         "mines": 1,
                     *         "start": null,
                     *         "clues": [
                     *           {
                     *             "row": 0,
                     *             "col": 0
                     *           }
                     *         ],
                     *         "reason": "The board is solvable, at grade easy.",
                     *         "stuck": null,
                     *         "cells": 4
                     *       },
                     *       "revision": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Design"];
                };
            };
            /** @description `parse_error`, `unreadable_board` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `daily_open`, `race_running`, `not_solved` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over`, `too_many_designs` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_evf: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    take_hint: {
        parameters: {
            query?: {
                /** @description The client draws rows as columns, so the prose should too. Cells do not change. */
                turned?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "technique": "full_number",
                     *       "look": "Look at the 1 at row 2, column 3.",
                     *       "text": "The 1 needs 1 mine and has only 1 hidden neighbour, so that cell is a mine.",
                     *       "steps": [
                     *         {
                     *           "text": "The 1 needs 1 mine and has only 1 hidden neighbour, so that cell is a mine.",
                     *           "reasons": [
                     *             {
                     *               "kind": "number",
                     *               "cell": {
                     *                 "row": 1,
                     *                 "col": 2
                     *               },
                     *               "line": null,
                     *               "cells": [
                     *                 {
                     *                   "row": 2,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "side": null,
                     *               "group": null
                     *             }
                     *           ],
                     *           "cells": [
                     *             {
                     *               "row": 2,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "safe": [],
                     *           "mines": [
                     *             {
                     *               "row": 2,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "supposed_safe": [],
                     *           "supposed_mines": [],
                     *           "broken": false
                     *         }
                     *       ],
                     *       "safe": [],
                     *       "mines": [
                     *         {
                     *           "row": 2,
                     *           "col": 1
                     *         }
                     *       ],
                     *       "wrong_flags": [],
                     *       "wrong_safe_marks": [],
                     *       "reasons": [
                     *         {
                     *           "kind": "number",
                     *           "cell": {
                     *             "row": 1,
                     *             "col": 2
                     *           },
                     *           "line": null,
                     *           "cells": [
                     *             {
                     *               "row": 2,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": 1,
                     *           "side": null,
                     *           "group": null
                     *         }
                     *       ],
                     *       "guess": null,
                     *       "tags": [],
                     *       "title": "Full number"
                     *     }
                     */
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `paused`, `racing` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_over",
                     *       "detail": "The game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_mbf: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_measures: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "openings": 1,
                     *       "islands": 2,
                     *       "zini": 5,
                     *       "reveals": 2,
                     *       "flags": 1,
                     *       "chords": 0,
                     *       "wasted": 1,
                     *       "ioe": 0.3333333333333333,
                     *       "throughput": 0.5,
                     *       "correctness": 0.6666666666666666,
                     *       "rqp": 0.000001,
                     *       "stnb": null,
                     *       "estimated_ms": 5
                     *     }
                     */
                    "application/json": components["schemas"]["Measures"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    make_moves: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seq": 0,
                 *       "moves": [
                 *         {
                 *           "action": "reveal",
                 *           "row": 0,
                 *           "col": 0
                 *         }
                 *       ],
                 *       "ahead": true
                 *     }
                 */
                "application/json": components["schemas"]["BatchRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/play/game/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 1,
                     *       "elapsed_ms": 0,
                     *       "board": [
                     *         "00001.100",
                     *         "111011100",
                     *         "..1000000",
                     *         "..2111221",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": [
                     *         ".........",
                     *         ".........",
                     *         "2........",
                     *         ".2.......",
                     *         "233.11..1",
                     *         "1..311221",
                     *         "13.200000",
                     *         "012210000",
                     *         "001.10000"
                     *       ],
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": true,
                     *       "unranked_reason": null,
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error`, `invalid`, `illegal_move` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `stale_seq`, `game_over`, `too_many_moves`, `paused` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stale_seq",
                     *       "detail": "The game has had 1 moves, not 0. Read it again."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pause_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/play/game/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "playing",
                     *       "paused": true,
                     *       "seq": 1,
                     *       "elapsed_ms": 79,
                     *       "board": [
                     *         "00001.100",
                     *         "111011100",
                     *         "..1000000",
                     *         "..2111221",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": null,
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "hint",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over`, `racing` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game_png: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game_svg: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_puz: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running`, `not_solved` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_replay: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *         "url": "/games/c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *         "source": "own_layout",
                     *         "variant": "classic",
                     *         "level": "custom",
                     *         "grade": null,
                     *         "daily": null,
                     *         "rows": 4,
                     *         "cols": 5,
                     *         "mines": 5,
                     *         "mines_left": 4,
                     *         "status": "lost",
                     *         "paused": false,
                     *         "seq": 3,
                     *         "elapsed_ms": 1,
                     *         "board": [
                     *           "0002X",
                     *           "1103.",
                     *           "F213.",
                     *           "....."
                     *         ],
                     *         "ahead": null,
                     *         "start": null,
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "needs_guess": false,
                     *         "slips": 0,
                     *         "ranked": false,
                     *         "unranked_reason": "own_layout",
                     *         "player": {
                     *           "username": "sapper"
                     *         },
                     *         "created_at": "2027-03-10T12:00:00.276736Z",
                     *         "result": {
                     *           "time_ms": 1,
                     *           "bbbv": 5,
                     *           "bbbv_solved": 1,
                     *           "bbbv_per_s": 1000,
                     *           "clicks": 3,
                     *           "efficiency": 0.3333333333333333,
                     *           "nf": false,
                     *           "stalls": null,
                     *           "hard_stalls": null,
                     *           "par_ms": 4000,
                     *           "finished_at": "2027-03-10T12:00:00.279460Z",
                     *           "layout": [
                     *             "....*",
                     *             "....*",
                     *             "*...*",
                     *             "..*.."
                     *           ],
                     *           "puzzle": "debfe090-1a5e-47b9-82d1-4a97cd6554bb"
                     *         }
                     *       },
                     *       "first_board": [
                     *         ".....",
                     *         ".....",
                     *         ".....",
                     *         "....."
                     *       ],
                     *       "moves": [
                     *         {
                     *           "action": "reveal",
                     *           "row": 0,
                     *           "col": 0,
                     *           "at_ms": 0,
                     *           "changes": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "symbol": "0"
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "symbol": "0"
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "action": "flag",
                     *           "row": 2,
                     *           "col": 0,
                     *           "at_ms": 0,
                     *           "changes": [
                     *             {
                     *               "row": 2,
                     *               "col": 0,
                     *               "symbol": "F"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game_not_over",
                     *       "detail": "This is shown only once the game is over."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "state": "waiting"
                     *     }
                     */
                    "application/json": components["schemas"]["MyReport"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    report_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "reason": "Every click takes the same time."
                 *     }
                 */
                "application/json": components["schemas"]["ReportRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_reportable` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/games/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "abandoned",
                     *       "paused": false,
                     *       "seq": 1,
                     *       "elapsed_ms": 81,
                     *       "board": [
                     *         "00001.100",
                     *         "111011100",
                     *         "..1000000",
                     *         "..2111221",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": null,
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "hint",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": {
                     *         "time_ms": 81,
                     *         "bbbv": 12,
                     *         "bbbv_solved": 1,
                     *         "bbbv_per_s": 12.345679012345679,
                     *         "clicks": 1,
                     *         "efficiency": 1,
                     *         "nf": true,
                     *         "stalls": 0,
                     *         "hard_stalls": 0,
                     *         "par_ms": 9000,
                     *         "finished_at": "2027-03-10T12:00:00.266440Z",
                     *         "layout": [
                     *           ".....*...",
                     *           ".........",
                     *           ".*.......",
                     *           "*........",
                     *           "...*..**.",
                     *           ".**......",
                     *           "..*......",
                     *           ".........",
                     *           "...*....."
                     *         ],
                     *         "puzzle": "284f6393-13b8-42e3-ad03-54641c7f3704"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resume_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "url": "/play/game/d72409bd-7eeb-4a51-b963-36467b123852",
                     *       "source": "level",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "daily": null,
                     *       "rows": 9,
                     *       "cols": 9,
                     *       "mines": 10,
                     *       "mines_left": 10,
                     *       "status": "playing",
                     *       "paused": false,
                     *       "seq": 1,
                     *       "elapsed_ms": 81,
                     *       "board": [
                     *         "00001.100",
                     *         "111011100",
                     *         "..1000000",
                     *         "..2111221",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         ".........",
                     *         "........."
                     *       ],
                     *       "ahead": null,
                     *       "start": {
                     *         "row": 0,
                     *         "col": 0
                     *       },
                     *       "row_totals": [
                     *         1,
                     *         0,
                     *         1,
                     *         1,
                     *         3,
                     *         2,
                     *         1,
                     *         0,
                     *         1
                     *       ],
                     *       "col_totals": [
                     *         1,
                     *         2,
                     *         2,
                     *         2,
                     *         0,
                     *         1,
                     *         1,
                     *         1,
                     *         0
                     *       ],
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "hint",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.174760Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_review: {
        parameters: {
            query?: {
                /** @description The client draws rows as columns, so the prose should too. Cells do not change. */
                turned?: boolean;
            };
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "summary": "No reveal was proved. The game had 1 needless guess and 1 forced guess.",
                     *       "complete": true,
                     *       "moves": [
                     *         {
                     *           "index": 0,
                     *           "verdict": "forced_guess",
                     *           "mine_probability": 0.25
                     *         },
                     *         {
                     *           "index": 2,
                     *           "verdict": "needless_guess",
                     *           "mine_probability": 1
                     *         }
                     *       ],
                     *       "loss": {
                     *         "index": 2,
                     *         "cell": {
                     *           "row": 0,
                     *           "col": 4
                     *         },
                     *         "board": [
                     *           "0002.",
                     *           "1103.",
                     *           "F213.",
                     *           "....."
                     *         ],
                     *         "safe": [
                     *           {
                     *             "row": 3,
                     *             "col": 0
                     *           },
                     *           {
                     *             "row": 3,
                     *             "col": 1
                     *           }
                     *         ],
                     *         "mines": [
                     *           {
                     *             "row": 0,
                     *             "col": 4
                     *           },
                     *           {
                     *             "row": 1,
                     *             "col": 4
                     *           }
                     *         ],
                     *         "text": "The cell opened, at row 1, column 5, was provably a mine. 4 other cells were provably safe.",
                     *         "hint": {
                     *           "technique": "full_number",
                     *           "look": "Look at the 2 at row 1, column 4.",
                     *           "text": "The 2 needs 1 more mine and has only 1 hidden neighbour left, so that cell is a mine.",
                     *           "steps": [
                     *             {
                     *               "text": "The 2 needs 1 more mine and has only 1 hidden neighbour left, so that cell is a mine.",
                     *               "reasons": [
                     *                 {
                     *                   "kind": "number",
                     *                   "cell": {
                     *                     "row": 0,
                     *                     "col": 3
                     *                   },
                     *                   "line": null,
                     *                   "cells": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 4
                     *                     }
                     *                   ],
                     *                   "mines": 1,
                     *                   "side": null,
                     *                   "group": null
                     *                 }
                     *               ],
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "safe": [],
                     *               "mines": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "supposed_safe": [],
                     *               "supposed_mines": [],
                     *               "broken": false
                     *             }
                     *           ],
                     *           "safe": [],
                     *           "mines": [
                     *             {
                     *               "row": 0,
                     *               "col": 4
                     *             }
                     *           ],
                     *           "wrong_flags": [],
                     *           "wrong_safe_marks": [],
                     *           "reasons": [
                     *             {
                     *               "kind": "number",
                     *               "cell": {
                     *                 "row": 0,
                     *                 "col": 3
                     *               },
                     *               "line": null,
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "mines": 1,
                     *               "side": null,
                     *               "group": null
                     *             }
                     *           ],
                     *           "guess": null,
                     *           "tags": [],
                     *           "title": "Full number"
                     *         },
                     *         "mine_hint": null
                     *       },
                     *       "time": {
                     *         "proved_ms": 0,
                     *         "guessing_ms": 0,
                     *         "unknown_ms": 0,
                     *         "marking_ms": 0,
                     *         "wasted_ms": 0,
                     *         "pauses": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description Accepted */
            202: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PendingReview"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open`, `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `review_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_shape: {
        parameters: {
            query?: never;
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "cells": [
                     *         {
                     *           "row": 0,
                     *           "col": 0,
                     *           "outline": [
                     *             [
                     *               0,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ],
                     *             [
                     *               0,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             },
                     *             {
                     *               "row": 1,
                     *               "col": 0
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "row": 0,
                     *           "col": 1,
                     *           "outline": [
                     *             [
                     *               1,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               0
                     *             ],
                     *             [
                     *               2,
                     *               1
                     *             ],
                     *             [
                     *               1,
                     *               1
                     *             ]
                     *           ],
                     *           "neighbours": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 2
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "groups": [],
                     *       "title": "",
                     *       "author": "",
                     *       "text": "",
                     *       "corner_flag": false
                     *     }
                     */
                    "application/json": components["schemas"]["GameShape"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_solve: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "clean": false,
                     *       "slips": 0,
                     *       "hinted": false,
                     *       "guesses": [
                     *         {
                     *           "row": 0,
                     *           "col": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Solve"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_won` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_game_standing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ranked": true,
                     *       "order": "bbbv_per_s",
                     *       "is_best_time": false,
                     *       "is_best_bbbv_per_s": false,
                     *       "best_time": null,
                     *       "best_bbbv_per_s": null,
                     *       "daily": {
                     *         "rank": 1,
                     *         "best_rank": 1,
                     *         "out_of": 1,
                     *         "listed": true
                     *       },
                     *       "day": null,
                     *       "all_time": null
                     *     }
                     */
                    "application/json": components["schemas"]["GameStanding"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    upload_board: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 characters of your choice, such as a UUID. For a week, the same key gives the same game. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description A new game, or this Idempotency-Key's. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *       "url": "/play/game/c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *       "source": "own_layout",
                     *       "variant": "classic",
                     *       "level": "custom",
                     *       "grade": null,
                     *       "daily": null,
                     *       "rows": 4,
                     *       "cols": 5,
                     *       "mines": 5,
                     *       "mines_left": 5,
                     *       "status": "ready",
                     *       "paused": false,
                     *       "seq": 0,
                     *       "elapsed_ms": 0,
                     *       "board": [
                     *         ".....",
                     *         ".....",
                     *         ".....",
                     *         "....."
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "own_layout",
                     *       "player": {
                     *         "username": "sapper"
                     *       },
                     *       "created_at": "2027-03-10T12:00:00.276736Z",
                     *       "result": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error`, `invalid`, `unreadable_board` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_board",
                     *       "detail": "Line 2 has 3 cells, but other rows have 4."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_leaderboard: {
        parameters: {
            query?: {
                /** @description From `next`. */
                cursor?: string;
                /** @description `today` or a date: that daily's own ranking. */
                daily?: string;
                /** @description A day in the day, week or month wanted; today by default. */
                date?: string;
                /** @description Only the caller and those they follow, ranked among themselves. Needs a token. */
                following?: boolean;
                /** @description The level's by default. */
                grade?: components["schemas"]["Grade"];
                /** @description Only wins without a flag. */
                nf?: boolean;
                /** @description The variant's by default. */
                order?: components["schemas"]["Measure"];
                page_size?: number;
                /** @description In UTC; weeks begin on Monday. `all` by default. */
                period?: components["schemas"]["Period"];
                /** @description A name: `results` holds only this player's row, if they have one. */
                player?: string;
                players?: components["schemas"]["PlayerGroup"];
            };
            header?: {
                /** @description An ETag from an earlier answer. */
                "If-None-Match"?: string;
            };
            path: {
                level: components["schemas"]["LevelName"];
                variant: components["schemas"]["VariantName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ranking": {
                     *         "variant": "tametsi",
                     *         "level": "beginner",
                     *         "grade": "easy",
                     *         "url": "/leaderboards?variant=tametsi&level=beginner&grade=easy&daily=2027-03-10&order=bbbv_per_s",
                     *         "daily": "2027-03-10",
                     *         "period": null,
                     *         "first_day": "2027-03-10",
                     *         "last_day": "2027-03-10",
                     *         "closes_at": "2027-03-11T01:00:00Z",
                     *         "closed": false,
                     *         "order": "bbbv_per_s",
                     *         "players": "humans",
                     *         "nf": false
                     *       },
                     *       "total": 1,
                     *       "results": [
                     *         {
                     *           "rank": 1,
                     *           "player": {
                     *             "username": "sapper"
                     *           },
                     *           "game": "94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *           "time_ms": 12345,
                     *           "bbbv": 9,
                     *           "bbbv_per_s": 0.7290400972053463,
                     *           "nf": true,
                     *           "won_at": "2027-03-10T12:00:12.703554Z"
                     *         }
                     *       ],
                     *       "me": {
                     *         "rank": 1,
                     *         "player": {
                     *           "username": "sapper"
                     *         },
                     *         "game": "94ff9b79-2e12-44eb-9db6-154fc76f852d",
                     *         "time_ms": 12345,
                     *         "bbbv": 9,
                     *         "bbbv_per_s": 0.7290400972053463,
                     *         "nf": true,
                     *         "won_at": "2027-03-10T12:00:12.703554Z",
                     *         "listed": true
                     *       },
                     *       "replays_open": true,
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            /** @description Unchanged since the ETag in If-None-Match. */
            304: {
                headers: {
                    /** @description Once final. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_race_leaderboard: {
        parameters: {
            query?: {
                players?: components["schemas"]["PlayerGroup"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "rank": null,
                     *           "username": "sapper",
                     *           "private": false,
                     *           "rating": 1652,
                     *           "provisional": true,
                     *           "races": 1
                     *         },
                     *         {
                     *           "rank": null,
                     *           "username": "rival",
                     *           "private": false,
                     *           "rating": 1348,
                     *           "provisional": true,
                     *           "races": 1
                     *         }
                     *       ],
                     *       "me": {
                     *         "rank": null,
                     *         "username": "sapper",
                     *         "private": false,
                     *         "rating": 1652,
                     *         "provisional": true,
                     *         "races": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["RaceLeaderboard"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_lessons: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "technique": "full_number",
                     *         "text": "A number counts the mines in the eight cells around it. When it has only as many hidden neighbours as it needs mines, every one of them is a mine. Corners of an opening are the first place to look.",
                     *         "board": [
                     *           "...100",
                     *           "...100",
                     *           "..4332",
                     *           "......",
                     *           "......"
                     *         ],
                     *         "mines": 8,
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "answer": {
                     *           "technique": "full_number",
                     *           "look": "Look at the 3 at row 3, column 5.",
                     *           "text": "The 3 needs 3 mines and has only 3 hidden neighbours, so all 3 are mines.",
                     *           "steps": [
                     *             {
                     *               "text": "The 3 needs 3 mines and has only 3 hidden neighbours, so all 3 are mines.",
                     *               "reasons": [
                     *                 {
                     *                   "kind": "number",
                     *                   "cell": {
                     *                     "row": 2,
                     *                     "col": 4
                     *                   },
                     *                   "line": null,
                     *                   "cells": [
                     *                     {
                     *                       "row": 3,
                     *                       "col": 3
                     *                     },
                     *                     {
                     *                       "row": 3,
                     *                       "col": 4
                     *                     }
                     *                   ],
                     *                   "mines": 3,
                     *                   "side": null,
                     *                   "group": null
                     *                 }
                     *               ],
                     *               "cells": [
                     *                 {
                     *                   "row": 3,
                     *                   "col": 3
                     *                 },
                     *                 {
                     *                   "row": 3,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "safe": [],
                     *               "mines": [
                     *                 {
                     *                   "row": 3,
                     *                   "col": 3
                     *                 },
                     *                 {
                     *                   "row": 3,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "supposed_safe": [],
                     *               "supposed_mines": [],
                     *               "broken": false
                     *             }
                     *           ],
                     *           "safe": [],
                     *           "mines": [
                     *             {
                     *               "row": 3,
                     *               "col": 3
                     *             },
                     *             {
                     *               "row": 3,
                     *               "col": 4
                     *             }
                     *           ],
                     *           "wrong_flags": [],
                     *           "wrong_safe_marks": [],
                     *           "reasons": [
                     *             {
                     *               "kind": "number",
                     *               "cell": {
                     *                 "row": 2,
                     *                 "col": 4
                     *               },
                     *               "line": null,
                     *               "cells": [
                     *                 {
                     *                   "row": 3,
                     *                   "col": 3
                     *                 },
                     *                 {
                     *                   "row": 3,
                     *                   "col": 4
                     *                 }
                     *               ],
                     *               "mines": 3,
                     *               "side": null,
                     *               "group": null
                     *             }
                     *           ],
                     *           "guess": null,
                     *           "tags": [],
                     *           "title": "Full number"
                     *         },
                     *         "objections": [
                     *           {
                     *             "cell": {
                     *               "row": 3,
                     *               "col": 3
                     *             },
                     *             "text": "Suppose that this cell is safe. Then the 3 needs 3 mines and has only 2 cells left.",
                     *             "followed": [],
                     *             "broken": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 4
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 3,
                     *                     "col": 3
                     *                   },
                     *                   {
                     *                     "row": 3,
                     *                     "col": 4
                     *                   }
                     *                 ],
                     *                 "mines": 3,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "tags": []
                     *           },
                     *           {
                     *             "cell": {
                     *               "row": 3,
                     *               "col": 4
                     *             },
                     *             "text": "Suppose that this cell is safe. Then the 3 needs 3 mines and has only 2 cells left.",
                     *             "followed": [],
                     *             "broken": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 2,
                     *                   "col": 4
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 3,
                     *                     "col": 3
                     *                   },
                     *                   {
                     *                     "row": 3,
                     *                     "col": 4
                     *                   }
                     *                 ],
                     *                 "mines": 3,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "tags": []
                     *           }
                     *         ],
                     *         "shape": null,
                     *         "title": "Full number"
                     *       },
                     *       {
                     *         "technique": "satisfied_number",
                     *         "text": "Once you know all the mines around a number, it is satisfied, and its other neighbours are safe. Each flag you place may satisfy several numbers, so check all that touch it.",
                     *         "board": [
                     *           "......",
                     *           "111...",
                     *           "F112..",
                     *           "111...",
                     *           "001..."
                     *         ],
                     *         "mines": 7,
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "answer": {
                     *           "technique": "satisfied_number",
                     *           "look": "Look at the 1 at row 2, column 2.",
                     *           "text": "The 1 already touches 1 known mine, which is all it needs, so its other 3 hidden neighbours are safe.",
                     *           "steps": [
                     *             {
                     *               "text": "The 1 already touches 1 known mine, which is all it needs, so its other 3 hidden neighbours are safe.",
                     *               "reasons": [
                     *                 {
                     *                   "kind": "number",
                     *                   "cell": {
                     *                     "row": 1,
                     *                     "col": 1
                     *                   },
                     *                   "line": null,
                     *                   "cells": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 0,
                     *                       "col": 1
                     *                     }
                     *                   ],
                     *                   "mines": 0,
                     *                   "side": null,
                     *                   "group": null
                     *                 }
                     *               ],
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "safe": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": [],
                     *               "supposed_safe": [],
                     *               "supposed_mines": [],
                     *               "broken": false
                     *             }
                     *           ],
                     *           "safe": [
                     *             {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1
                     *             }
                     *           ],
                     *           "mines": [],
                     *           "wrong_flags": [],
                     *           "wrong_safe_marks": [],
                     *           "reasons": [
                     *             {
                     *               "kind": "number",
                     *               "cell": {
                     *                 "row": 1,
                     *                 "col": 1
                     *               },
                     *               "line": null,
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1
                     *                 }
                     *               ],
                     *               "mines": 0,
                     *               "side": null,
                     *               "group": null
                     *             }
                     *           ],
                     *           "guess": null,
                     *           "tags": [],
                     *           "title": "Satisfied number"
                     *         },
                     *         "objections": [
                     *           {
                     *             "cell": {
                     *               "row": 0,
                     *               "col": 0
                     *             },
                     *             "text": "Suppose that this cell is a mine. Then the 1 would touch 2 mines, which is too many.",
                     *             "followed": [],
                     *             "broken": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 0,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 0,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 0,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "tags": []
                     *           },
                     *           {
                     *             "cell": {
                     *               "row": 0,
                     *               "col": 1
                     *             },
                     *             "text": "Suppose that this cell is a mine. Then the 1 would touch 2 mines, which is too many.",
                     *             "followed": [],
                     *             "broken": [
                     *               {
                     *                 "kind": "number",
                     *                 "cell": {
                     *                   "row": 1,
                     *                   "col": 1
                     *                 },
                     *                 "line": null,
                     *                 "cells": [
                     *                   {
                     *                     "row": 0,
                     *                     "col": 0
                     *                   },
                     *                   {
                     *                     "row": 0,
                     *                     "col": 1
                     *                   }
                     *                 ],
                     *                 "mines": 0,
                     *                 "side": null,
                     *                 "group": null
                     *               }
                     *             ],
                     *             "tags": []
                     *           }
                     *         ],
                     *         "shape": null,
                     *         "title": "Satisfied number"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Lesson"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "sapper",
                     *       "guest": false,
                     *       "bot": false,
                     *       "barred": false,
                     *       "email": "sapper@example.com",
                     *       "email_confirmed": false
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "not_authenticated",
                     *       "detail": "Authentication credentials were not provided."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "not_authenticated",
                     *       "detail": "Authentication credentials were not provided."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "not_authenticated",
                     *       "detail": "Authentication credentials were not provided."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unauthorized",
                     *       "status": 401,
                     *       "code": "not_authenticated",
                     *       "detail": "Authentication credentials were not provided."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_account: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "password": "nine by nine, ten mines"
                 *     }
                 */
                "application/json": components["schemas"]["DeleteAccountRequest"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_my_designs: {
        parameters: {
            query?: {
                page?: number;
                page_size?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "next": "http://localhost/api/v1/me/designs/?page=2&page_size=1",
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": "97eaaa21-11ff-428a-873a-a145d9dabf1b",
                     *           "url": "/workshop/97eaaa21-11ff-428a-873a-a145d9dabf1b",
                     *           "title": "Corner",
                     *           "author": "sapper",
                     *           "official": false,
                     *           "private": false,
                     *           "mine": true,
                     *           "cells": 4,
                     *           "grade": "easy",
                     *           "stalls": 0,
                     *           "hard_stalls": 0,
                     *           "puzzle": null,
                     *           "published_at": null,
                     *           "updated_at": "2027-03-10T12:00:00.960557Z",
                     *           "featured": false,
                     *           "hidden": false,
                     *           "solves": 0,
                     *           "solved": false,
                     *           "likes": 0,
                     *           "liked": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["DesignPage"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_email: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "sapper@example.com",
                 *       "password": "nine by nine, ten mines"
                 *     }
                 */
                "application/json": components["schemas"]["ChangeEmailRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "sapper",
                     *       "guest": false,
                     *       "bot": false,
                     *       "barred": false,
                     *       "email": "sapper@example.com",
                     *       "email_confirmed": false
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `mail_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirm_email: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "email.1y8Fhy._x1lUSGFnjlXyJQ5sRendk3t6JcNyDuOVrYRIbAZ814"
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmEmailRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "sapper",
                     *       "guest": false,
                     *       "bot": false,
                     *       "barred": false,
                     *       "email": "sapper@example.com",
                     *       "email_confirmed": true
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `email_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_my_data: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "username": "sapper",
                     *         "guest": false,
                     *         "bot": false,
                     *         "barred": false,
                     *         "email": "sapper@example.com",
                     *         "email_confirmed": false,
                     *         "private": false,
                     *         "date_joined": "2027-03-10T12:00:00.029532Z"
                     *       },
                     *       "tokens": [
                     *         {
                     *           "id": 8,
                     *           "name": "my client",
                     *           "scope": "full",
                     *           "prefix": "sf_jWu8C4",
                     *           "created_at": "2027-03-10T12:00:02.627927Z"
                     *         }
                     *       ],
                     *       "following": [],
                     *       "reports": [
                     *         {
                     *           "reason": "Every click takes the same time.",
                     *           "created_at": "2027-03-10T12:00:01.104590Z",
                     *           "game": "27c2bdac-46fa-499a-b9a4-57fbc45527a5"
                     *         }
                     *       ],
                     *       "reported_names": [],
                     *       "former_names": [],
                     *       "designs": [
                     *         {
                     *           "id": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *           "title": "",
                     *           "published_at": "2027-03-10T12:00:00.949153Z",
                     *           "board": {
                     *             "shape": {
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0,
                     *                   "outline": [
                     *                     [
                     *                       0,
                     *                       0
                     *                     ],
                     *                     [
                     *                       1,
                     *                       0
                     *                     ],
                     *                     [
                     *                       1,
                     *                       1
                     *                     ],
                     *                     [
                     *                       0,
                     *                       1
                     *                     ]
                     *                   ],
                     *                   "neighbours": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 1
                     *                     },
                     *                     {
                     *                       "row": 1,
                     *                       "col": 0
                     *                     }
                     *                   ]
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1,
                     *                   "outline": [
                     *                     [
                     *                       1,
                     *                       0
                     *                     ],
                     *                     [
                     *                       2,
                     *                       0
                     *                     ],
                     *                     [
                     *                       2,
                     *                       1
                     *                     ],
                     *                     [
                     *                       1,
                     *                       1
                     *                     ]
                     *                   ],
                     *                   "neighbours": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 0,
                     *                       "col": 2
                     *                     }
                     *                   ]
                     *                 }
                     *               ],
                     *               "groups": [
                     *                 {
                     *                   "kind": "line",
                     *                   "name": "row 1",
                     *                   "cells": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 0,
                     *                       "col": 1
                     *                     }
                     *                   ],
                     *                   "mines": 0,
                     *                   "label_at": [
                     *                     -0.38,
                     *                     0.5
                     *                   ]
                     *                 },
                     *                 {
                     *                   "kind": "line",
                     *                   "name": "row 2",
                     *                   "cells": [
                     *                     {
                     *                       "row": 1,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 1,
                     *                       "col": 1
                     *                     }
                     *                   ],
                     *                   "mines": 1,
                     *                   "label_at": [
                     *                     -0.38,
                     *                     1.5
                     *                   ]
                     *                 }
                     *               ]
                     *             },
                     *             "layout": [
                     *               ".....",
                     *               "...*.",
                     *               "*.*..",
                     *               "..*.*",
                     *               "..*.."
                     *             ],
                     *             "blanks": [
                     *               {
                     *                 "row": 0,
                     *                 "col": 3
                     *               }
                     *             ],
                     *             "clues": []
                     *           }
                     *         },
                     *         {
                     *           "id": "97eaaa21-11ff-428a-873a-a145d9dabf1b",
                     *           "title": "Corner",
                     *           "published_at": null,
                     *           "board": {
                     *             "shape": {
                     *               "cells": [
                     *                 {
                     *                   "row": 0,
                     *                   "col": 0,
                     *                   "outline": [
                     *                     [
                     *                       0,
                     *                       0
                     *                     ],
                     *                     [
                     *                       1,
                     *                       0
                     *                     ],
                     *                     [
                     *                       1,
                     *                       1
                     *                     ],
                     *                     [
                     *                       0,
                     *                       1
                     *                     ]
                     *                   ],
                     *                   "neighbours": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 1
                     *                     },
                     *                     {
                     *                       "row": 1,
                     *                       "col": 0
                     *                     }
                     *                   ]
                     *                 },
                     *                 {
                     *                   "row": 0,
                     *                   "col": 1,
                     *                   "outline": [
                     *                     [
                     *                       1,
                     *                       0
                     *                     ],
                     *                     [
                     *                       2,
                     *                       0
                     *                     ],
                     *                     [
                     *                       2,
                     *                       1
                     *                     ],
                     *                     [
                     *                       1,
                     *                       1
                     *                     ]
                     *                   ],
                     *                   "neighbours": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 1,
                     *                       "col": 0
                     *                     }
                     *                   ]
                     *                 }
                     *               ],
                     *               "groups": [
                     *                 {
                     *                   "kind": "colour",
                     *                   "name": "red",
                     *                   "cells": [
                     *                     {
                     *                       "row": 0,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 0,
                     *                       "col": 1
                     *                     }
                     *                   ],
                     *                   "mines": 1,
                     *                   "label_at": null
                     *                 },
                     *                 {
                     *                   "kind": "colour",
                     *                   "name": "blue",
                     *                   "cells": [
                     *                     {
                     *                       "row": 1,
                     *                       "col": 0
                     *                     },
                     *                     {
                     *                       "row": 1,
                     *                       "col": 1
                     *                     }
                     *                   ],
                     *                   "mines": 0,
                     *                   "label_at": null
                     *                 }
                     *               ]
                     *             },
                     *             "layout": [
                     *               ".*",
                     *               ".."
                     *             ],
                     *             "blanks": [],
                     *             "clues": [
                     *               {
                     *                 "row": 0,
                     *                 "col": 0
                     *               }
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "liked_designs": [],
                     *       "design_reports": [
                     *         {
                     *           "design": "d378942f-f8a0-4927-8aa0-e8bfc4472293",
                     *           "reason": "A rude picture.",
                     *           "created_at": "2027-03-10T12:00:01.042102Z"
                     *         }
                     *       ],
                     *       "drill_rating": null,
                     *       "mistakes": [],
                     *       "insights": null,
                     *       "drills": [],
                     *       "rushes": [],
                     *       "rated_races": [
                     *         {
                     *           "race": "b7469868-543a-4435-8875-93d4ba6cfea3",
                     *           "at": "2027-03-10T12:00:06.913632Z",
                     *           "rival": "rival",
                     *           "score": 1,
                     *           "before": 1500,
                     *           "after": 1652
                     *         }
                     *       ],
                     *       "games": [
                     *         {
                     *           "id": "d72409bd-7eeb-4a51-b963-36467b123852",
                     *           "url": "/games/d72409bd-7eeb-4a51-b963-36467b123852",
                     *           "source": "level",
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "daily": null,
                     *           "rows": 9,
                     *           "cols": 9,
                     *           "mines": 10,
                     *           "mines_left": 10,
                     *           "status": "abandoned",
                     *           "paused": false,
                     *           "seq": 1,
                     *           "elapsed_ms": 81,
                     *           "board": [
                     *             "00001.100",
                     *             "111011100",
                     *             "..1000000",
                     *             "..2111221",
                     *             ".........",
                     *             ".........",
                     *             ".........",
                     *             ".........",
                     *             "........."
                     *           ],
                     *           "ahead": null,
                     *           "start": {
                     *             "row": 0,
                     *             "col": 0
                     *           },
                     *           "row_totals": [
                     *             1,
                     *             0,
                     *             1,
                     *             1,
                     *             3,
                     *             2,
                     *             1,
                     *             0,
                     *             1
                     *           ],
                     *           "col_totals": [
                     *             1,
                     *             2,
                     *             2,
                     *             2,
                     *             0,
                     *             1,
                     *             1,
                     *             1,
                     *             0
                     *           ],
                     *           "needs_guess": false,
                     *           "slips": 0,
                     *           "ranked": false,
                     *           "unranked_reason": "hint",
                     *           "player": {
                     *             "username": "sapper"
                     *           },
                     *           "created_at": "2027-03-10T12:00:00.174760Z",
                     *           "result": {
                     *             "time_ms": 81,
                     *             "bbbv": 12,
                     *             "bbbv_solved": 1,
                     *             "bbbv_per_s": 12.345679012345679,
                     *             "clicks": 1,
                     *             "efficiency": 1,
                     *             "nf": true,
                     *             "stalls": 0,
                     *             "hard_stalls": 0,
                     *             "par_ms": 9000,
                     *             "finished_at": "2027-03-10T12:00:00.266440Z",
                     *             "layout": [
                     *               ".....*...",
                     *               ".........",
                     *               ".*.......",
                     *               "*........",
                     *               "...*..**.",
                     *               ".**......",
                     *               "..*......",
                     *               ".........",
                     *               "...*....."
                     *             ],
                     *             "puzzle": "284f6393-13b8-42e3-ad03-54641c7f3704"
                     *           },
                     *           "moves": [
                     *             {
                     *               "action": "reveal",
                     *               "row": 0,
                     *               "col": 0,
                     *               "at_ms": 0
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "id": "c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *           "url": "/games/c8e09a04-9c4d-4d80-9587-707d0b057789",
                     *           "source": "own_layout",
                     *           "variant": "classic",
                     *           "level": "custom",
                     *           "grade": null,
                     *           "daily": null,
                     *           "rows": 4,
                     *           "cols": 5,
                     *           "mines": 5,
                     *           "mines_left": 4,
                     *           "status": "lost",
                     *           "paused": false,
                     *           "seq": 3,
                     *           "elapsed_ms": 1,
                     *           "board": [
                     *             "0002X",
                     *             "1103.",
                     *             "F213.",
                     *             "....."
                     *           ],
                     *           "ahead": null,
                     *           "start": null,
                     *           "row_totals": null,
                     *           "col_totals": null,
                     *           "needs_guess": false,
                     *           "slips": 0,
                     *           "ranked": false,
                     *           "unranked_reason": "own_layout",
                     *           "player": {
                     *             "username": "sapper"
                     *           },
                     *           "created_at": "2027-03-10T12:00:00.276736Z",
                     *           "result": {
                     *             "time_ms": 1,
                     *             "bbbv": 5,
                     *             "bbbv_solved": 1,
                     *             "bbbv_per_s": 1000,
                     *             "clicks": 3,
                     *             "efficiency": 0.3333333333333333,
                     *             "nf": false,
                     *             "stalls": null,
                     *             "hard_stalls": null,
                     *             "par_ms": 4000,
                     *             "finished_at": "2027-03-10T12:00:00.279460Z",
                     *             "layout": [
                     *               "....*",
                     *               "....*",
                     *               "*...*",
                     *               "..*.."
                     *             ],
                     *             "puzzle": "debfe090-1a5e-47b9-82d1-4a97cd6554bb"
                     *           },
                     *           "moves": [
                     *             {
                     *               "action": "reveal",
                     *               "row": 0,
                     *               "col": 0,
                     *               "at_ms": 0
                     *             },
                     *             {
                     *               "action": "flag",
                     *               "row": 2,
                     *               "col": 0,
                     *               "at_ms": 0
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_following: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "username": "grace",
                     *           "bot": false,
                     *           "private": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Following"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    follow_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cannot_follow_self`, `following_too_many` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unfollow_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_insights: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": 1,
                     *       "techniques": [
                     *         {
                     *           "technique": "satisfied_number",
                     *           "samples": 1,
                     *           "missed": 1,
                     *           "median_ms": null,
                     *           "total_ms": 0,
                     *           "enough": false,
                     *           "trend": null,
                     *           "earlier_ms": null,
                     *           "recent_ms": null,
                     *           "others_median_ms": null,
                     *           "title": "Satisfied number"
                     *         },
                     *         {
                     *           "technique": "one_two_one",
                     *           "samples": 1,
                     *           "missed": 0,
                     *           "median_ms": 750,
                     *           "total_ms": 750,
                     *           "enough": false,
                     *           "trend": null,
                     *           "earlier_ms": null,
                     *           "recent_ms": null,
                     *           "others_median_ms": null,
                     *           "title": "1-2-1"
                     *         }
                     *       ],
                     *       "time": [
                     *         {
                     *           "activity": "single_clues",
                     *           "ms": 0
                     *         },
                     *         {
                     *           "activity": "patterns",
                     *           "ms": 750
                     *         }
                     *       ],
                     *       "losses": [
                     *         {
                     *           "cause": "provable_mine",
                     *           "games": 1
                     *         },
                     *         {
                     *           "cause": "wrong_flag",
                     *           "games": 0
                     *         }
                     *       ],
                     *       "studying": 0,
                     *       "train_next": null,
                     *       "drills": [
                     *         {
                     *           "technique": "one_two_two_one",
                     *           "answers": 1,
                     *           "correct": 1,
                     *           "title": "1-2-2-1"
                     *         },
                     *         {
                     *           "technique": "number_against_line",
                     *           "answers": 1,
                     *           "correct": 0,
                     *           "title": "Number against line"
                     *         }
                     *       ],
                     *       "ratings": [
                     *         1146,
                     *         1023
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Insights"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_privacy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "private": false
                     *     }
                     */
                    "application/json": components["schemas"]["Privacy"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    change_privacy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "private": false
                 *     }
                 */
                "application/json": components["schemas"]["PrivacyRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "private": false
                     *     }
                     */
                    "application/json": components["schemas"]["Privacy"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_ratings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "kind": "race",
                     *           "rating": 1652,
                     *           "provisional": true,
                     *           "count": 1,
                     *           "rank": null,
                     *           "history": [
                     *             {
                     *               "race": "b7469868-543a-4435-8875-93d4ba6cfea3",
                     *               "at": "2027-03-10T12:00:06.913632Z",
                     *               "rival": "rival",
                     *               "score": 1,
                     *               "before": 1500,
                     *               "after": 1652
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Ratings"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_stats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "played": 4,
                     *       "won": 1,
                     *       "daily_streak": {
                     *         "current": 1,
                     *         "longest": 1,
                     *         "won_today": true
                     *       },
                     *       "kinds": [
                     *         {
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "best_time": null,
                     *           "best_bbbv_per_s": null,
                     *           "played": 2,
                     *           "won": 1,
                     *           "win_rate": 0.5,
                     *           "current_streak": 1,
                     *           "longest_streak": 1,
                     *           "mean_efficiency": 1,
                     *           "progress": []
                     *         },
                     *         {
                     *           "variant": "classic",
                     *           "level": "custom",
                     *           "grade": null,
                     *           "best_time": null,
                     *           "best_bbbv_per_s": null,
                     *           "played": 1,
                     *           "won": 0,
                     *           "win_rate": 0,
                     *           "current_streak": 0,
                     *           "longest_streak": 0,
                     *           "mean_efficiency": null,
                     *           "progress": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Stats"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_tokens: {
        parameters: {
            query?: {
                /** @description The pagination cursor value. */
                cursor?: string;
                /** @description From 1 to 100; 25 by default. */
                page_size?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "id": 8,
                     *           "name": "my client",
                     *           "scope": "full",
                     *           "prefix": "sf_jWu8C4",
                     *           "created_at": "2027-03-10T12:00:02.627927Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PaginatedPersonalTokenList"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "my client",
                 *       "password": "nine by nine, ten mines"
                 *     }
                 */
                "application/json": components["schemas"]["PersonalTokenRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 8,
                     *       "name": "my client",
                     *       "scope": "full",
                     *       "prefix": "sf_jWu8C4",
                     *       "created_at": "2027-03-10T12:00:02.627927Z",
                     *       "token": "sf_jWu8C4A1fhvUe0pwmqW2hjzvzXZBW8WHiHUwfmkJaiQ"
                     *     }
                     */
                    "application/json": components["schemas"]["NewPersonalToken"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_tokens` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_my_training: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "rating": 1023,
                     *       "provisional": true,
                     *       "answers": 2,
                     *       "best_rush": 0,
                     *       "running_rush": "a44b6d9b-b512-40fe-ab77-dc1e5d91f62d",
                     *       "mistakes_due": 0,
                     *       "next_mistake_at": null,
                     *       "studying": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Training"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_uploads: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "tried": true,
                     *         "won": true,
                     *         "clean": false,
                     *         "game": null,
                     *         "last_game": "d02fb0d5-6b23-4578-98d2-84fe37cc707d",
                     *         "slipped": false,
                     *         "title": "",
                     *         "variant": "classic",
                     *         "created_at": "2027-03-10T12:00:01.767023Z"
                     *       },
                     *       {
                     *         "tried": true,
                     *         "won": false,
                     *         "clean": false,
                     *         "game": null,
                     *         "last_game": "3e9b212a-b97b-412e-aa4e-3628a1726ca4",
                     *         "slipped": true,
                     *         "title": "",
                     *         "variant": "classic",
                     *         "created_at": "2027-03-10T12:00:01.110488Z"
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Upload"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ping: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "time": "2027-03-10T12:00:00.019721Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Ping"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search_players: {
        parameters: {
            query?: {
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "username": "grace",
                     *           "bot": false,
                     *           "private": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerMatches"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "grace",
                     *       "url": "/players/grace",
                     *       "bot": false,
                     *       "joined_at": "2027-03-10T12:00:00.432645Z",
                     *       "private": false,
                     *       "following": true,
                     *       "streak": {
                     *         "current": 0,
                     *         "longest": 0
                     *       },
                     *       "bests": [
                     *         {
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "best_time": {
                     *             "game": "8d97e055-ef5c-4297-8689-1702de06ef58",
                     *             "time_ms": 9876,
                     *             "bbbv": 13,
                     *             "bbbv_per_s": 1.3163223977318752,
                     *             "nf": true,
                     *             "won_at": "2027-03-10T12:00:10.315024Z"
                     *           },
                     *           "best_bbbv_per_s": {
                     *             "game": "8d97e055-ef5c-4297-8689-1702de06ef58",
                     *             "time_ms": 9876,
                     *             "bbbv": 13,
                     *             "bbbv_per_s": 1.3163223977318752,
                     *             "nf": true,
                     *             "won_at": "2027-03-10T12:00:10.315024Z"
                     *           },
                     *           "rank": 1,
                     *           "out_of": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_player_games: {
        parameters: {
            query?: {
                /** @description The pagination cursor value. */
                cursor?: string;
                /** @description From 1 to 100; 25 by default. */
                page_size?: number;
            };
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "next": null,
                     *       "previous": null,
                     *       "results": [
                     *         {
                     *           "variant": "tametsi",
                     *           "level": "beginner",
                     *           "grade": "easy",
                     *           "id": "8d97e055-ef5c-4297-8689-1702de06ef58",
                     *           "url": "/games/8d97e055-ef5c-4297-8689-1702de06ef58",
                     *           "status": "won",
                     *           "daily": null,
                     *           "ranked": true,
                     *           "unranked_reason": null,
                     *           "time_ms": 9876,
                     *           "bbbv_per_s": 1.3163223977318752,
                     *           "finished_at": "2027-03-10T12:00:10.315024Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PaginatedPublicGameList"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_player_progress: {
        parameters: {
            query: {
                /** @description The level's by default. */
                grade?: components["schemas"]["Grade"];
                level: components["schemas"]["LevelName"];
                /** @description The variant's by default. */
                order?: components["schemas"]["Measure"];
                /** @description In UTC. */
                period?: components["schemas"]["Period"];
                variant: components["schemas"]["VariantName"];
            };
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "game": "8d97e055-ef5c-4297-8689-1702de06ef58",
                     *           "time_ms": 9876,
                     *           "bbbv": 13,
                     *           "bbbv_per_s": 1.3163223977318752,
                     *           "nf": true,
                     *           "won_at": "2027-03-10T12:00:10.315024Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerProgress"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_player_ratings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "results": [
                     *         {
                     *           "kind": "race",
                     *           "rating": 1348,
                     *           "provisional": true,
                     *           "count": 1,
                     *           "rank": null,
                     *           "history": [
                     *             {
                     *               "race": "b7469868-543a-4435-8875-93d4ba6cfea3",
                     *               "at": "2027-03-10T12:00:06.913632Z",
                     *               "rival": "sapper",
                     *               "score": 0,
                     *               "before": 1500,
                     *               "after": 1348
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Ratings"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    report_name: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `account_required` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_practice_boards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "variant": "tametsi",
                 *       "level": "beginner",
                 *       "count": 1
                 *     }
                 */
                "application/json": components["schemas"]["PracticeOrderRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "boards": [
                     *         {
                     *           "layout": [
                     *             ".......**",
                     *             "..*......",
                     *             ".........",
                     *             ".*.......",
                     *             "*...**.*.",
                     *             "...*.....",
                     *             ".......*.",
                     *             ".........",
                     *             "........."
                     *           ],
                     *           "start": {
                     *             "row": 0,
                     *             "col": 0
                     *           },
                     *           "clues": [],
                     *           "grade": "easy",
                     *           "bbbv": 15,
                     *           "stalls": 0,
                     *           "hard_stalls": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Practice"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_puzzle_svg: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `daily_open` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_race: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "variant": "tametsi",
                 *       "level": "beginner"
                 *     }
                 */
                "application/json": components["schemas"]["NewRaceRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "url": "/races/3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.795371Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_race: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "url": "/races/3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "running",
                     *       "now": "2027-03-10T12:00:06.816975Z",
                     *       "pacer_at": null,
                     *       "starts_at": "2027-03-10T12:00:06.814672Z",
                     *       "ends_at": "2027-03-10T12:30:06.814672Z",
                     *       "par_ms": null,
                     *       "game": "d60e6e5d-a4a3-467c-8ca9-91cdace3ed70",
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "playing",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         },
                     *         {
                     *           "username": "rival",
                     *           "pacer": false,
                     *           "status": "playing",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": false,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    join_race: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "url": "/races/3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.804743Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_started`, `race_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leave_race: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "url": "/races/3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.800925Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_pacer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "97eb16c0-8970-4ba0-844f-03dc127695ff",
                     *       "url": "/races/97eb16c0-8970-4ba0-844f-03dc127695ff",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.941693Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         },
                     *         {
                     *           "username": "Pacer (a program)",
                     *           "pacer": true,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": false,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `not_host` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_started`, `race_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remove_pacer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "97eb16c0-8970-4ba0-844f-03dc127695ff",
                     *       "url": "/races/97eb16c0-8970-4ba0-844f-03dc127695ff",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.943857Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `not_host` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_pacer_replay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "moves": [
                     *         {
                     *           "action": "reveal",
                     *           "row": 0,
                     *           "col": 0,
                     *           "at_ms": 84,
                     *           "changes": [
                     *             {
                     *               "row": 0,
                     *               "col": 0,
                     *               "symbol": "0"
                     *             },
                     *             {
                     *               "row": 0,
                     *               "col": 1,
                     *               "symbol": "0"
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "action": "reveal",
                     *           "row": 3,
                     *           "col": 3,
                     *           "at_ms": 1483,
                     *           "changes": [
                     *             {
                     *               "row": 3,
                     *               "col": 3,
                     *               "symbol": "2"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PacerReplay"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_running` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    join_rematch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "e19f2545-a5a2-46f1-9f5b-98cbce21a6ac",
                     *       "url": "/races/e19f2545-a5a2-46f1-9f5b-98cbce21a6ac",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:06.857822Z",
                     *       "pacer_at": null,
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `race_not_over`, `race_started`, `race_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_race: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "url": "/races/3d598a03-a55d-416e-941b-7e3897790ad9",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": false,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "countdown",
                     *       "now": "2027-03-10T12:00:01.816101Z",
                     *       "pacer_at": null,
                     *       "starts_at": "2027-03-10T12:00:06.814672Z",
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": true,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         },
                     *         {
                     *           "username": "rival",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": false,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token`, `not_host` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_few_racers` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too_few_racers",
                     *       "detail": "A race needs at least 2 players."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_current_race: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "race": {
                     *         "id": "b7469868-543a-4435-8875-93d4ba6cfea3",
                     *         "url": "/races/b7469868-543a-4435-8875-93d4ba6cfea3",
                     *         "variant": "tametsi",
                     *         "level": "beginner",
                     *         "grade": "easy",
                     *         "quick": true,
                     *         "rated": true,
                     *         "interrupted": false,
                     *         "status": "countdown",
                     *         "now": "2027-03-10T12:00:01.894101Z",
                     *         "pacer_at": null,
                     *         "starts_at": "2027-03-10T12:00:06.891313Z",
                     *         "ends_at": null,
                     *         "par_ms": null,
                     *         "game": null,
                     *         "players": [
                     *           {
                     *             "username": "sapper",
                     *             "pacer": false,
                     *             "status": "ready",
                     *             "timed_out": false,
                     *             "progress": 0,
                     *             "time_ms": null,
                     *             "place": null,
                     *             "host": false,
                     *             "away": false,
                     *             "game": null,
                     *             "rating": {
                     *               "before": 1500,
                     *               "after": null,
                     *               "provisional": true
                     *             }
                     *           },
                     *           {
                     *             "username": "rival",
                     *             "pacer": false,
                     *             "status": "ready",
                     *             "timed_out": false,
                     *             "progress": 0,
                     *             "time_ms": null,
                     *             "place": null,
                     *             "host": false,
                     *             "away": false,
                     *             "game": null,
                     *             "rating": {
                     *               "before": 1500,
                     *               "after": null,
                     *               "provisional": true
                     *             }
                     *           }
                     *         ],
                     *         "rematch": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CurrentRace"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    race_now: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "variant": "tametsi",
                 *       "level": "beginner"
                 *     }
                 */
                "application/json": components["schemas"]["QuickRaceRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "b7469868-543a-4435-8875-93d4ba6cfea3",
                     *       "url": "/races/b7469868-543a-4435-8875-93d4ba6cfea3",
                     *       "variant": "tametsi",
                     *       "level": "beginner",
                     *       "grade": "easy",
                     *       "quick": true,
                     *       "rated": false,
                     *       "interrupted": false,
                     *       "status": "waiting",
                     *       "now": "2027-03-10T12:00:01.879797Z",
                     *       "pacer_at": "2027-03-10T12:00:11.878115Z",
                     *       "starts_at": null,
                     *       "ends_at": null,
                     *       "par_ms": null,
                     *       "game": null,
                     *       "players": [
                     *         {
                     *           "username": "sapper",
                     *           "pacer": false,
                     *           "status": "ready",
                     *           "timed_out": false,
                     *           "progress": 0,
                     *           "time_ms": null,
                     *           "place": null,
                     *           "host": false,
                     *           "away": false,
                     *           "game": null,
                     *           "rating": null
                     *         }
                     *       ],
                     *       "rematch": null
                     *     }
                     */
                    "application/json": components["schemas"]["Race"];
                };
            };
            /** @description `parse_error`, `invalid` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_replay: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description The game that this replay has already made. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300",
                     *       "url": "/games/8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300",
                     *       "source": "imported",
                     *       "variant": "classic",
                     *       "level": "custom",
                     *       "grade": null,
                     *       "daily": null,
                     *       "rows": 4,
                     *       "cols": 4,
                     *       "mines": 2,
                     *       "mines_left": 1,
                     *       "status": "lost",
                     *       "paused": false,
                     *       "seq": 3,
                     *       "elapsed_ms": 1500,
                     *       "board": [
                     *         "....",
                     *         "F.X.",
                     *         "1211",
                     *         "0000"
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "imported",
                     *       "player": {
                     *         "username": "trainee"
                     *       },
                     *       "created_at": "2027-03-10T12:00:02.570628Z",
                     *       "result": {
                     *         "time_ms": 1500,
                     *         "bbbv": 7,
                     *         "bbbv_solved": 1,
                     *         "bbbv_per_s": 0.6666666666666666,
                     *         "clicks": 3,
                     *         "efficiency": 0.3333333333333333,
                     *         "nf": false,
                     *         "stalls": null,
                     *         "hard_stalls": null,
                     *         "par_ms": 5000,
                     *         "finished_at": "2027-03-10T12:00:02.570628Z",
                     *         "layout": [
                     *           "....",
                     *           "*.*.",
                     *           "....",
                     *           "...."
                     *         ],
                     *         "puzzle": "99997b52-e252-4c85-aabf-0d094235ac86"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description A new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300",
                     *       "url": "/games/8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300",
                     *       "source": "imported",
                     *       "variant": "classic",
                     *       "level": "custom",
                     *       "grade": null,
                     *       "daily": null,
                     *       "rows": 4,
                     *       "cols": 4,
                     *       "mines": 2,
                     *       "mines_left": 1,
                     *       "status": "lost",
                     *       "paused": false,
                     *       "seq": 3,
                     *       "elapsed_ms": 1500,
                     *       "board": [
                     *         "....",
                     *         "F.X.",
                     *         "1211",
                     *         "0000"
                     *       ],
                     *       "ahead": null,
                     *       "start": null,
                     *       "row_totals": null,
                     *       "col_totals": null,
                     *       "needs_guess": false,
                     *       "slips": 0,
                     *       "ranked": false,
                     *       "unranked_reason": "imported",
                     *       "player": {
                     *         "username": "trainee"
                     *       },
                     *       "created_at": "2027-03-10T12:00:02.570628Z",
                     *       "result": {
                     *         "time_ms": 1500,
                     *         "bbbv": 7,
                     *         "bbbv_solved": 1,
                     *         "bbbv_per_s": 0.6666666666666666,
                     *         "clicks": 3,
                     *         "efficiency": 0.3333333333333333,
                     *         "nf": false,
                     *         "stalls": null,
                     *         "hard_stalls": null,
                     *         "par_ms": 5000,
                     *         "finished_at": "2027-03-10T12:00:02.570628Z",
                     *         "layout": [
                     *           "....",
                     *           "*.*.",
                     *           "....",
                     *           "...."
                     *         ],
                     *         "puzzle": "99997b52-e252-4c85-aabf-0d094235ac86"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `parse_error`, `invalid`, `unreadable_replay` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Bad Request",
                     *       "status": 400,
                     *       "code": "unreadable_replay",
                     *       "detail": "The file is no replay. What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_rush: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The one that is running. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "a44b6d9b-b512-40fe-ab77-dc1e5d91f62d",
                     *       "score": 0,
                     *       "strikes": 0,
                     *       "time_left_ms": 179996,
                     *       "best": null,
                     *       "drill": {
                     *         "id": "c8f74582-7890-4879-85bc-73062c85d606",
                     *         "variant": "noguess",
                     *         "rows": 8,
                     *         "cols": 8,
                     *         "mines": 14,
                     *         "mines_left": 14,
                     *         "board": [
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "12......",
                     *           "01......",
                     *           "11......",
                     *           "........"
                     *         ],
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "shape": null,
                     *         "window": null,
                     *         "mistake": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Rush"];
                };
            };
            /** @description A new rush. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "a44b6d9b-b512-40fe-ab77-dc1e5d91f62d",
                     *       "score": 0,
                     *       "strikes": 0,
                     *       "time_left_ms": 180000,
                     *       "best": null,
                     *       "drill": {
                     *         "id": "c8f74582-7890-4879-85bc-73062c85d606",
                     *         "variant": "noguess",
                     *         "rows": 8,
                     *         "cols": 8,
                     *         "mines": 14,
                     *         "mines_left": 14,
                     *         "board": [
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "12......",
                     *           "01......",
                     *           "11......",
                     *           "........"
                     *         ],
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "shape": null,
                     *         "window": null,
                     *         "mistake": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Rush"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `csrf_failed`, `read_only_token` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled`, `storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted`, `pool_empty` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_rush: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "a44b6d9b-b512-40fe-ab77-dc1e5d91f62d",
                     *       "score": 0,
                     *       "strikes": 1,
                     *       "time_left_ms": 179987,
                     *       "best": null,
                     *       "drill": {
                     *         "id": "8c555f32-d8db-4493-bb10-3e989d7388f3",
                     *         "variant": "noguess",
                     *         "rows": 8,
                     *         "cols": 8,
                     *         "mines": 14,
                     *         "mines_left": 11,
                     *         "board": [
                     *           "...101FF",
                     *           "...21222",
                     *           "...2F100",
                     *           "....2100",
                     *           "....1111",
                     *           "........",
                     *           "........",
                     *           "........"
                     *         ],
                     *         "row_totals": null,
                     *         "col_totals": null,
                     *         "shape": null,
                     *         "window": null,
                     *         "mistake": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Rush"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `authentication_failed`, `not_authenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_site: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "Mine Club",
                     *       "logo": null,
                     *       "contact_email": "staff@example.org",
                     *       "notice": null,
                     *       "pages": [
                     *         {
                     *           "slug": "terms",
                     *           "title": "Terms",
                     *           "url": "/pages/terms",
                     *           "at_registration": true
                     *         }
                     *       ],
                     *       "links": [
                     *         {
                     *           "label": "Forum",
                     *           "url": "https://forum.example.org/"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Site"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_site_page: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "slug": "terms",
                     *       "title": "Terms",
                     *       "url": "/pages/terms",
                     *       "at_registration": true,
                     *       "html": "<p>Play <strong>fairly</strong>.</p>\n"
                     *     }
                     */
                    "application/json": components["schemas"]["SitePageText"];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_variants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example [
                     *       {
                     *         "name": "tametsi",
                     *         "title": "Tametsi",
                     *         "summary": "Minesweeper with the number of mines in every row and column. Never needs a guess.",
                     *         "levels": [
                     *           {
                     *             "name": "beginner",
                     *             "rows": 9,
                     *             "cols": 9,
                     *             "mines": 10,
                     *             "min_cells": 81,
                     *             "max_cells": 81,
                     *             "min_bbbv": 2,
                     *             "grades": [
                     *               "easy",
                     *               "medium",
                     *               "hard"
                     *             ],
                     *             "default_grade": "easy",
                     *             "daily": true
                     *           },
                     *           {
                     *             "name": "intermediate",
                     *             "rows": 16,
                     *             "cols": 16,
                     *             "mines": 40,
                     *             "min_cells": 256,
                     *             "max_cells": 256,
                     *             "min_bbbv": 30,
                     *             "grades": [
                     *               "easy",
                     *               "medium",
                     *               "hard",
                     *               "fiendish"
                     *             ],
                     *             "default_grade": "medium",
                     *             "daily": true
                     *           }
                     *         ],
                     *         "grades": [
                     *           "easy",
                     *           "medium",
                     *           "hard",
                     *           "fiendish"
                     *         ],
                     *         "actions": [
                     *           "reveal",
                     *           "chord",
                     *           "flag",
                     *           "question",
                     *           "clear"
                     *         ],
                     *         "mark_cycle": [
                     *           "flag",
                     *           "question"
                     *         ],
                     *         "guaranteed": true,
                     *         "line_totals": true,
                     *         "shaped": false,
                     *         "flags_win": true,
                     *         "ranked_by": "bbbv_per_s",
                     *         "custom": {
                     *           "min_side": 4,
                     *           "max_side": 100,
                     *           "free_cells": 9
                     *         }
                     *       },
                     *       {
                     *         "name": "noguess",
                     *         "title": "No-guess",
                     *         "summary": "Minesweeper where logic alone always clears the board from the marked cell.",
                     *         "levels": [
                     *           {
                     *             "name": "beginner",
                     *             "rows": 9,
                     *             "cols": 9,
                     *             "mines": 10,
                     *             "min_cells": 81,
                     *             "max_cells": 81,
                     *             "min_bbbv": 2,
                     *             "grades": [
                     *               "easy",
                     *               "medium",
                     *               "hard"
                     *             ],
                     *             "default_grade": "easy",
                     *             "daily": true
                     *           },
                     *           {
                     *             "name": "intermediate",
                     *             "rows": 16,
                     *             "cols": 16,
                     *             "mines": 40,
                     *             "min_cells": 256,
                     *             "max_cells": 256,
                     *             "min_bbbv": 30,
                     *             "grades": [
                     *               "easy",
                     *               "medium",
                     *               "hard",
                     *               "fiendish"
                     *             ],
                     *             "default_grade": "medium",
                     *             "daily": true
                     *           }
                     *         ],
                     *         "grades": [
                     *           "easy",
                     *           "medium",
                     *           "hard",
                     *           "fiendish"
                     *         ],
                     *         "actions": [
                     *           "reveal",
                     *           "chord",
                     *           "flag",
                     *           "question",
                     *           "clear"
                     *         ],
                     *         "mark_cycle": [
                     *           "flag"
                     *         ],
                     *         "guaranteed": true,
                     *         "line_totals": false,
                     *         "shaped": false,
                     *         "flags_win": false,
                     *         "ranked_by": "bbbv_per_s",
                     *         "custom": {
                     *           "min_side": 4,
                     *           "max_side": 100,
                     *           "free_cells": 9
                     *         }
                     *       }
                     *     ]
                     */
                    "application/json": components["schemas"]["Variant"][];
                };
            };
            /** @description `parse_error` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `throttled` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `interrupted` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
