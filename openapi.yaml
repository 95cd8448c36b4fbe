openapi: 3.1.0
info:
  title: Surefoot API
  version: 1.0.0
  description: 'Minesweeper that never needs a guess. The server holds the mines and
    the clock: a client sends moves and gets back what is now visible.'
paths:
  /api/v1/auth/guest/:
    post:
      operationId: create_guest
      description: Start playing without signing up.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
            example: {}
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                token: sf_vouqTipHfbVb-xWMujqZLsFpHpKyN-ux86HjkWYMhEE
                player:
                  username: guest-PluckyLlama72
                  guest: true
                  bot: false
                  barred: false
                  email: ''
                  email_confirmed: false
                lost_ranks: []
          description: Created
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/login/:
    post:
      operationId: login
      description: Sign in. A calling guest's games move to the account, and the guest's
        token ends.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
            example:
              username: sapper
              password: nine by nine, ten mines
        required: true
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                token: sf_kv-iv1_R9nKjGEXX5sxYRoboqU76GXlrSkwVlDBGudw
                player:
                  username: sapper
                  guest: false
                  bot: false
                  barred: false
                  email: sapper@example.com
                  email_confirmed: false
                lost_ranks: []
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
        '401':
          description: '`authentication_failed`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: wrong_credentials
                detail: That name and password do not match.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/logout/:
    post:
      operationId: logout
      description: Revoke the token that this request carries.
      tags:
      - auth
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/password/:
    post:
      operationId: change_password
      description: Change the password, end every other sign-in, and revoke the personal
        tokens.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangePasswordRequest'
            example:
              old_password: nine by nine, ten mines
              new_password: sixteen by thirty
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/register/:
    post:
      operationId: register
      description: Make an account. A calling guest becomes this account, and keeps
        their games.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegisterRequest'
            example:
              username: sapper
              password: nine by nine, ten mines
              email: sapper@example.com
        required: true
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              example:
                token: sf_80BhA4BnfnomQ6LSOHRFVtwFyOz35if_0k1Y_Yj0mEY
                player:
                  username: sapper
                  guest: false
                  bot: false
                  barred: false
                  email: sapper@example.com
                  email_confirmed: false
                lost_ranks: []
          description: Created
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '409':
          description: '`already_registered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'username: Use letters, digits, ''_'', ''.'' and ''-'', and
                  begin with no sign.'
                errors:
                  username:
                  - Use letters, digits, '_', '.' and '-', and begin with no sign.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/reset/:
    post:
      operationId: request_reset
      description: Mail a reset link if an account has confirmed this address. The
        answer is the same.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
            example:
              email: sapper@example.com
        required: true
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `mail_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/reset/check/:
    post:
      operationId: check_reset
      description: Whose mailed link this is, if it still works. Checking does not
        use it up.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetLinkRequest'
            example:
              uid: MQ
              token: do01c3-74d64192a704ea8a50c922675b37210b
        required: true
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicPlayer'
              example:
                username: sapper
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/reset/confirm/:
    post:
      operationId: confirm_reset
      description: Set a password with the `uid` and `token` of a mailed link, and
        revoke every token.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmResetRequest'
            example:
              uid: MQ
              token: do01c3-74d64192a704ea8a50c922675b37210b
              password: nine by nine, ten mines
        required: true
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/session/:
    get:
      operationId: get_session
      description: Who is calling, if anyone, and the CSRF token that a browser needs
        to use the cookie.
      tags:
      - auth
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              example:
                player:
                  username: sapper
                  guest: false
                  bot: false
                  barred: false
                  email: sapper@example.com
                  email_confirmed: false
                csrf_token: N5YSvjDCcFHjjHZFTeSjytsXmLSSTBEHUgSzcNlOvAn8qw57Nvs071rxpHBQLBx4
                sends_mail: false
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/collections/:
    get:
      operationId: list_collections
      description: The sets of fixed boards, the campaign first, with how far the
        caller has come.
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/CollectionSummary'
              example:
              - slug: campaign
                title: Campaign
                description: Boards that bring in one idea at a time. No clock, no
                  ranking and no guessing.
                count: 60
                won: 0
                cover: e5587d00-787e-4983-bd8e-e97b1489bf48
                stars: 0
                first_tries: 0
              - slug: corners
                title: Corners
                description: ''
                count: 1
                won: 0
                cover: 15f6c47c-468c-4f9a-8a54-eea1d64685e6
                stars: 0
                first_tries: 0
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/collections/{slug}/:
    get:
      operationId: get_collection
      description: One collection's boards in order, with the caller's progress at
        each.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Collection'
              example:
                slug: corners
                title: Corners
                description: ''
                count: 1
                won: 0
                cover: 15f6c47c-468c-4f9a-8a54-eea1d64685e6
                stars: 0
                first_tries: 0
                boards:
                - tried: false
                  won: false
                  clean: false
                  game: null
                  last_game: null
                  slipped: false
                  puzzle: 15f6c47c-468c-4f9a-8a54-eea1d64685e6
                  chapter: ''
                  title: Top left
                  sentence: Begin at ✕.
                  variant: tametsi
                  level: beginner
                  grade: easy
                  first_try: false
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/dailies/:
    get:
      operationId: list_dailies
      description: A day's dailies, and the caller's standing in each.
      parameters:
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: Today by default.
      tags:
      - dailies
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dailies'
              example:
                date: '2027-03-10'
                closes_at: '2027-03-11T01:00:00Z'
                closed: false
                today: '2027-03-10'
                first_day: '2027-03-10'
                next_day_at: '2027-03-11T00:00:00Z'
                streak:
                  current: 1
                  longest: 1
                  won_today: true
                streak_needs: null
                dailies:
                - variant: tametsi
                  level: beginner
                  grade: easy
                  par_ms: 16000
                  total: 1
                  standing:
                    status: won
                    tries: 1
                    game: 81c3c68a-c702-4a23-91a8-b2a35664a83f
                    time_ms: 12345
                    bbbv_per_s: 1.701093560145808
                    unranked_reason: null
                  placing:
                    rank: 1
                    best_rank: 1
                    out_of: 1
                    listed: true
                - variant: tametsi
                  level: intermediate
                  grade: medium
                  par_ms: 54000
                  total: 0
                  standing:
                    status: not_played
                    tries: 0
                    game: null
                    time_ms: null
                    bbbv_per_s: null
                    unranked_reason: null
                  placing: null
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `pool_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/dailies/calendar/:
    get:
      operationId: get_daily_calendar
      description: A month of the archive, with the caller's results on each day.
      parameters:
      - in: query
        name: month
        schema:
          type: string
          pattern: ^\d{4}-\d{2}$
        description: Such as 2026-03; this month by default.
      tags:
      - dailies
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
              example:
                month: 2027-03
                first_day: '2027-03-10'
                today: '2027-03-10'
                days:
                - date: '2027-03-10'
                  results:
                  - variant: tametsi
                    level: beginner
                    standing:
                      status: won
                      tries: 1
                      game: 81c3c68a-c702-4a23-91a8-b2a35664a83f
                      time_ms: 12345
                      bbbv_per_s: 1.701093560145808
                      unranked_reason: null
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/feed/:
    get:
      operationId: get_feed
      description: |-
        Records, closed dailies' results, finished races and published designs.

        It shows only what a signed-out visitor may see now, so a voided record is left out.
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          default: '0'
          pattern: ^(\d{1,18}|now)$
        description: The last answer's `cursor`, or `now` to skip the past. The feed
          keeps 30 days.
      tags:
      - leaderboards
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/:
    get:
      operationId: list_games
      description: The caller's games, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: daily
        schema:
          type: string
          format: date
        description: Games of that day's dailies.
      - in: query
        name: finished
        schema:
          type: boolean
      - in: query
        name: grade
        schema:
          $ref: '#/components/schemas/Grade'
      - in: query
        name: level
        schema:
          $ref: '#/components/schemas/LevelName'
      - name: page_size
        required: false
        in: query
        description: From 1 to 100; 25 by default.
        schema:
          type: integer
      - in: query
        name: ranked
        schema:
          type: boolean
      - in: query
        name: status
        schema:
          type: array
          items:
            $ref: '#/components/schemas/GameStatus'
        description: |+
          Repeat it to allow several.

        explode: true
        style: form
      - in: query
        name: variant
        schema:
          $ref: '#/components/schemas/VariantName'
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
              example:
                next: http://localhost/api/v1/games/?cursor=cD0yMDI3LTAzLTEwKzEyJTNBMDAlM0EwMS40MjUwOTYlMkIwMCUzQTAw&page_size=1
                previous: null
                results:
                - id: 81c3c68a-c702-4a23-91a8-b2a35664a83f
                  source: daily
                  variant: tametsi
                  level: beginner
                  grade: easy
                  daily: '2027-03-10'
                  rows: 9
                  cols: 9
                  mines: 10
                  mines_left: 10
                  status: won
                  paused: false
                  seq: 24
                  elapsed_ms: 12345
                  board:
                  - '0000001.1'
                  - '000000111'
                  - '111000111'
                  - 1.10001.1
                  - '112110111'
                  - '111.10000'
                  - '.22332100'
                  - 12.2..310
                  - 01123..10
                  ahead: null
                  start:
                    row: 0
                    col: 0
                  row_totals:
                  - 1
                  - 0
                  - 0
                  - 2
                  - 0
                  - 1
                  - 1
                  - 3
                  - 2
                  col_totals:
                  - 1
                  - 1
                  - 1
                  - 1
                  - 1
                  - 2
                  - 1
                  - 2
                  - 0
                  needs_guess: false
                  slips: 0
                  ranked: true
                  unranked_reason: null
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:01.425096Z'
                  result:
                    time_ms: 12345
                    bbbv: 21
                    bbbv_solved: 21
                    bbbv_per_s: 1.701093560145808
                    clicks: 24
                    efficiency: 0.875
                    nf: true
                    stalls: 0
                    hard_stalls: 0
                    par_ms: 16000
                    finished_at: '2027-03-10T12:00:13.794395Z'
                    layout:
                    - '.......*.'
                    - '.........'
                    - '.........'
                    - .*.....*.
                    - '.........'
                    - '...*.....'
                    - '*........'
                    - ..*.**...
                    - '.....**..'
                    puzzle: 0e1c3303-9b88-4a64-9778-a914b14a105b
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: create_game
      description: Start a game.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters of your choice, such as a UUID. For a week,
          the same key gives the same game.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            example:
              variant: tametsi
              level: beginner
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: ready
                paused: false
                seq: 0
                elapsed_ms: 0
                board:
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead: null
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result: null
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: da74ec2e-9838-4f5b-ade6-d15c88632a87
                source: level
                variant: tentaizu
                level: standard
                grade: medium
                daily: null
                rows: 7
                cols: 7
                mines: 10
                mines_left: 10
                status: playing
                paused: false
                seq: 0
                elapsed_ms: 10
                board:
                - .1.....
                - 1.222.1
                - .33..0.
                - '...3...'
                - .23.1.1
                - '.....1.'
                - '...0...'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.392608Z'
                result: null
          description: The caller's unfinished game of that daily, their standby game
            of that kind, or the game that this Idempotency-Key already started.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '403':
          description: '`csrf_failed`, `read_only_token`, `daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '409':
          description: '`no_standby`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `pool_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'grade: This does not go with classic at beginner.'
                errors:
                  grade:
                  - This does not go with classic at beginner.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/:
    get:
      operationId: get_game
      description: One of the caller's games, or anyone's finished game.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: query
        name: ahead
        schema:
          type: boolean
        description: Send the look-ahead too.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: playing
                paused: false
                seq: 1
                elapsed_ms: 11
                board:
                - 001......
                - 002......
                - 113......
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead: null
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result: null
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/carry-on/:
    post:
      operationId: carry_on
      description: Start an unranked game from the position before a game's losing
        move.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters of your choice, such as a UUID. For a week,
          the same key gives the same game.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 89034e15-507d-464e-b6e9-042819f31e23
                source: carried_on
                variant: classic
                level: custom
                grade: null
                daily: null
                rows: 4
                cols: 5
                mines: 5
                mines_left: 4
                status: playing
                paused: false
                seq: 0
                elapsed_ms: 1
                board:
                - '0002.'
                - '1103.'
                - F213.
                - '.....'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 1
                ranked: false
                unranked_reason: carried_on
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.342525Z'
                result: null
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 95efc928-8c3a-458b-afe6-69b0b142c1d2
                source: carried_on
                variant: classic
                level: custom
                grade: null
                daily: null
                rows: 4
                cols: 5
                mines: 5
                mines_left: 4
                status: playing
                paused: false
                seq: 0
                elapsed_ms: 2
                board:
                - '0002.'
                - '1103.'
                - F213.
                - '.....'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 1
                ranked: false
                unranked_reason: carried_on
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.384063Z'
                result: null
          description: The game that this Idempotency-Key already started.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
        '403':
          description: '`csrf_failed`, `read_only_token`, `daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
        '409':
          description: '`game_not_over`, `not_lost`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not_lost
                detail: Only a game that was lost on a mine can be carried on.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/collection/:
    get:
      operationId: get_game_collection
      description: Where a game's board stands in its collection, and which comes
        next.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCollection'
              example:
                slug: corners
                title: Corners
                number: 1
                count: 1
                board:
                  puzzle: 15f6c47c-468c-4f9a-8a54-eea1d64685e6
                  title: Top left
                  sentence: Begin at ✕.
                next: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/evf/:
    get:
      operationId: get_evf
      description: A finished game as an EVF replay. Tentaizu, Tessera and carried-on
        games have none.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/hint/:
    post:
      operationId: take_hint
      description: The simplest step near the last move, from what is on show. It
        unranks the game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: turned
        schema:
          type: boolean
          default: false
        description: The client draws rows as columns, so the prose should too. Cells
          do not change.
      tags:
      - coach
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                technique: empty_line
                look: Look at the total for column 3.
                text: Column 3 holds no mines, so its 6 hidden cells are safe.
                steps:
                - text: Column 3 holds no mines, so its 6 hidden cells are safe.
                  reasons:
                  - kind: column
                    cell: null
                    line: 2
                    cells:
                    - row: 3
                      col: 2
                    - row: 4
                      col: 2
                    mines: 0
                    side: null
                    group: null
                  cells:
                  - row: 3
                    col: 2
                  - row: 4
                    col: 2
                  safe:
                  - row: 3
                    col: 2
                  - row: 4
                    col: 2
                  mines: []
                  supposed_safe: []
                  supposed_mines: []
                  broken: false
                safe:
                - row: 3
                  col: 2
                - row: 4
                  col: 2
                mines: []
                wrong_flags: []
                wrong_safe_marks: []
                reasons:
                - kind: column
                  cell: null
                  line: 2
                  cells:
                  - row: 3
                    col: 2
                  - row: 4
                    col: 2
                  mines: 0
                  side: null
                  group: null
                guess: null
                tags: []
                title: Empty line
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
        '403':
          description: '`csrf_failed`, `read_only_token`, `daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
        '409':
          description: '`game_over`, `paused`, `racing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_over
                detail: The game is over.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/mbf/:
    get:
      operationId: get_mbf
      description: The board of a finished game as an MBF file.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/measures/:
    get:
      operationId: get_measures
      description: The figures of a finished game that competitive players compare.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Measures'
              example:
                openings: 1
                islands: 2
                zini: 5
                reveals: 2
                flags: 1
                chords: 0
                wasted: 1
                ioe: 0.3333333333333333
                throughput: 0.5
                correctness: 0.6666666666666666
                rqp: 1.0e-06
                stnb: null
                estimated_ms: 5
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/moves/:
    post:
      operationId: make_moves
      description: |-
        Make a batch of moves, in order, whole or not at all.

        Moves after the one that ends the game are dropped. If an answer is lost, send the same
        batch again: it is applied only once.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              seq: 0
              moves:
              - action: reveal
                row: 0
                col: 0
              ahead: true
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: playing
                paused: false
                seq: 1
                elapsed_ms: 2
                board:
                - 001......
                - 002......
                - 113......
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead:
                - '....11110'
                - '...232.10'
                - '....3.210'
                - 1.3.31100
                - '112110000'
                - '110000000'
                - '.10000011'
                - '11111012.'
                - 001.101.2
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`, `invalid`, `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '409':
          description: '`stale_seq`, `game_over`, `too_many_moves`, `paused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stale_seq
                detail: The game has had 1 moves, not 0. Read it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/pause/:
    post:
      operationId: pause_game
      description: Stop the clock, which unranks the game. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: playing
                paused: true
                seq: 1
                elapsed_ms: 128
                board:
                - 001......
                - 002......
                - 113......
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead: null
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`, `racing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/picture.png:
    get:
      operationId: get_game_png
      description: The same picture at 1200 × 630, the size of a link's preview.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/picture.svg:
    get:
      operationId: get_game_svg
      description: The board of a game that the caller can read, as it stands.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/puz/:
    get:
      operationId: get_puz
      description: The board of a finished Tessera game as a .puz file.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/replay/:
    get:
      operationId: get_replay
      description: Every move of a finished game, with the cells that it changed.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              example:
                game:
                  id: 620a6804-0721-4c47-a629-9bbe65184cb6
                  source: own_layout
                  variant: classic
                  level: custom
                  grade: null
                  daily: null
                  rows: 4
                  cols: 5
                  mines: 5
                  mines_left: 4
                  status: lost
                  paused: false
                  seq: 3
                  elapsed_ms: 1
                  board:
                  - 0002X
                  - '1103.'
                  - F213.
                  - '.....'
                  ahead: null
                  start: null
                  row_totals: null
                  col_totals: null
                  needs_guess: false
                  slips: 0
                  ranked: false
                  unranked_reason: own_layout
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:01.261267Z'
                  result:
                    time_ms: 1
                    bbbv: 5
                    bbbv_solved: 1
                    bbbv_per_s: 1000.0
                    clicks: 3
                    efficiency: 0.3333333333333333
                    nf: false
                    stalls: null
                    hard_stalls: null
                    par_ms: 4000
                    finished_at: '2027-03-10T12:00:01.268702Z'
                    layout:
                    - '....*'
                    - '....*'
                    - '*...*'
                    - ..*..
                    puzzle: ef5bea0d-6105-43dc-af4e-06849fb49ee3
                first_board:
                - '.....'
                - '.....'
                - '.....'
                - '.....'
                moves:
                - action: reveal
                  row: 0
                  col: 0
                  at_ms: 0
                  changes:
                  - row: 0
                    col: 0
                    symbol: '0'
                  - row: 0
                    col: 1
                    symbol: '0'
                - action: flag
                  row: 2
                  col: 0
                  at_ms: 0
                  changes:
                  - row: 2
                    col: 0
                    symbol: F
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game_not_over
                detail: This is shown only once the game is over.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/report/:
    get:
      operationId: get_my_report
      description: Whether the caller has reported this win, and whether it still
        waits for staff.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyReport'
              example:
                state: waiting
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: report_game
      description: Ask staff to look at a ranked win that you may watch. It is safe
        to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportRequest'
            example:
              reason: Every click takes the same time.
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_reportable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/resign/:
    post:
      operationId: resign_game
      description: Give up. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: abandoned
                paused: false
                seq: 1
                elapsed_ms: 133
                board:
                - 001......
                - 002......
                - 113......
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead: null
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result:
                  time_ms: 133
                  bbbv: 15
                  bbbv_solved: 1
                  bbbv_per_s: 7.518796992481203
                  clicks: 1
                  efficiency: 1.0
                  nf: true
                  stalls: 0
                  hard_stalls: 0
                  par_ms: 12000
                  finished_at: '2027-03-10T12:00:01.240148Z'
                  layout:
                  - '...*.....'
                  - '......*..'
                  - '...*.*...'
                  - .*.*.....
                  - '.........'
                  - '.........'
                  - '*........'
                  - '........*'
                  - '...*...*.'
                  puzzle: e87c5d43-1d89-4221-95b4-ea8cd656cb6c
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/resume/:
    post:
      operationId: resume_game
      description: End a pause. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                source: level
                variant: tametsi
                level: beginner
                grade: easy
                daily: null
                rows: 9
                cols: 9
                mines: 10
                mines_left: 10
                status: playing
                paused: false
                seq: 1
                elapsed_ms: 130
                board:
                - 001......
                - 002......
                - 113......
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead: null
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 1
                - 2
                - 2
                - 0
                - 0
                - 1
                - 1
                - 2
                col_totals:
                - 1
                - 1
                - 0
                - 4
                - 0
                - 1
                - 1
                - 1
                - 1
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.076390Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/review/:
    get:
      operationId: get_review
      description: The coach's review of a finished game. A long one answers 202 until
        it is ready.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: turned
        schema:
          type: boolean
          default: false
        description: The client draws rows as columns, so the prose should too. Cells
          do not change.
      tags:
      - coach
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                summary: No reveal was proved. The game had 1 needless guess and 1
                  forced guess.
                complete: true
                moves:
                - index: 0
                  verdict: forced_guess
                  mine_probability: 0.25
                - index: 2
                  verdict: needless_guess
                  mine_probability: 1.0
                loss:
                  index: 2
                  cell:
                    row: 0
                    col: 4
                  board:
                  - '0002.'
                  - '1103.'
                  - F213.
                  - '.....'
                  safe:
                  - row: 3
                    col: 0
                  - row: 3
                    col: 1
                  mines:
                  - row: 0
                    col: 4
                  - row: 1
                    col: 4
                  text: The cell opened, at row 1, column 5, was provably a mine.
                    4 other cells were provably safe.
                  hint:
                    technique: full_number
                    look: Look at the 2 at row 1, column 4.
                    text: The 2 needs 1 more mine and has only 1 hidden neighbour
                      left, so that cell is a mine.
                    steps:
                    - text: The 2 needs 1 more mine and has only 1 hidden neighbour
                        left, so that cell is a mine.
                      reasons:
                      - kind: number
                        cell:
                          row: 0
                          col: 3
                        line: null
                        cells:
                        - row: 0
                          col: 4
                        mines: 1
                        side: null
                        group: null
                      cells:
                      - row: 0
                        col: 4
                      safe: []
                      mines:
                      - row: 0
                        col: 4
                      supposed_safe: []
                      supposed_mines: []
                      broken: false
                    safe: []
                    mines:
                    - row: 0
                      col: 4
                    wrong_flags: []
                    wrong_safe_marks: []
                    reasons:
                    - kind: number
                      cell:
                        row: 0
                        col: 3
                      line: null
                      cells:
                      - row: 0
                        col: 4
                      mines: 1
                      side: null
                      group: null
                    guess: null
                    tags: []
                    title: Full number
                  mine_hint: null
                time:
                  proved_ms: 0
                  guessing_ms: 0
                  unknown_ms: 0
                  marking_ms: 0
                  wasted_ms: 0
                  pauses: []
          description: OK
        '202':
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PendingReview'
          description: Accepted
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`, `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `review_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/shape/:
    get:
      operationId: get_shape
      description: The cells and groups of a game that the caller can read. It never
        changes.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameShape'
              example:
                cells:
                - row: 0
                  col: 0
                  outline:
                  - - 0
                    - 0
                  - - 1
                    - 0
                  - - 1
                    - 1
                  - - 0
                    - 1
                  neighbours:
                  - row: 0
                    col: 1
                  - row: 1
                    col: 0
                - row: 0
                  col: 1
                  outline:
                  - - 1
                    - 0
                  - - 2
                    - 0
                  - - 2
                    - 1
                  - - 1
                    - 1
                  neighbours:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 2
                groups: []
                title: ''
                author: ''
                text: ''
                corner_flag: false
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/solve/:
    get:
      operationId: get_solve
      description: Whether a won game was clean, and if not, why.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solve'
              example:
                clean: false
                slips: 0
                hinted: false
                guesses:
                - row: 0
                  col: 0
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_won`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/standing/:
    get:
      operationId: get_game_standing
      description: Where one of the caller's finished games stands, and their bests
        at its kind of board.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameStanding'
              example:
                ranked: true
                order: bbbv_per_s
                is_best_time: false
                is_best_bbbv_per_s: false
                best_time: null
                best_bbbv_per_s: null
                daily:
                  rank: 1
                  best_rank: 1
                  out_of: 1
                  listed: true
                day: null
                all_time: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/upload/:
    post:
      operationId: upload_board
      description: |-
        Play a board file, unranked. The body is the file.

        A .puz level is played as Tessera, a text grid with clues as Tentaizu, and any other as
        classic.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 characters of your choice, such as a UUID. For a week,
          the same key gives the same game.
      tags:
      - games
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 620a6804-0721-4c47-a629-9bbe65184cb6
                source: own_layout
                variant: classic
                level: custom
                grade: null
                daily: null
                rows: 4
                cols: 5
                mines: 5
                mines_left: 5
                status: ready
                paused: false
                seq: 0
                elapsed_ms: 0
                board:
                - '.....'
                - '.....'
                - '.....'
                - '.....'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: own_layout
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.261267Z'
                result: null
          description: A new game, or this Idempotency-Key's.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_evf:
              $ref: '#/components/links/get_evf'
            take_hint:
              $ref: '#/components/links/take_hint'
            get_mbf:
              $ref: '#/components/links/get_mbf'
            get_measures:
              $ref: '#/components/links/get_measures'
            make_moves:
              $ref: '#/components/links/make_moves'
            pause_game:
              $ref: '#/components/links/pause_game'
            get_game_png:
              $ref: '#/components/links/get_game_png'
            get_game_svg:
              $ref: '#/components/links/get_game_svg'
            get_puz:
              $ref: '#/components/links/get_puz'
            get_replay:
              $ref: '#/components/links/get_replay'
            get_my_report:
              $ref: '#/components/links/get_my_report'
            report_game:
              $ref: '#/components/links/report_game'
            resign_game:
              $ref: '#/components/links/resign_game'
            resume_game:
              $ref: '#/components/links/resume_game'
            get_review:
              $ref: '#/components/links/get_review'
            get_shape:
              $ref: '#/components/links/get_shape'
            get_solve:
              $ref: '#/components/links/get_solve'
            get_game_standing:
              $ref: '#/components/links/get_game_standing'
        '400':
          description: '`parse_error`, `invalid`, `unreadable_board`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_board
                detail: Line 2 has 3 cells, but other rows have 4.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/leaderboards/{variant}/{level}/:
    get:
      operationId: get_leaderboard
      description: |-
        Each player's best result, and the caller's own row however far down it is.

        A closed ranking carries an ETag, and answers 304 to a matching `If-None-Match`.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag from an earlier answer.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 256
        description: From `next`.
      - in: query
        name: daily
        schema:
          type: string
          pattern: ^(today|\d{4}-\d{2}-\d{2})$
        description: '`today` or a date: that daily''s own ranking.'
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: A day in the day, week or month wanted; today by default.
      - in: query
        name: following
        schema:
          type: boolean
          default: false
        description: Only the caller and those they follow, ranked among themselves.
          Needs a token.
      - in: query
        name: grade
        schema:
          $ref: '#/components/schemas/Grade'
        description: The level's by default.
      - in: path
        name: level
        schema:
          $ref: '#/components/schemas/LevelName'
        required: true
      - in: query
        name: nf
        schema:
          type: boolean
          default: false
        description: Only wins without a flag.
      - in: query
        name: order
        schema:
          $ref: '#/components/schemas/Measure'
        description: The variant's by default.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 25
      - in: query
        name: period
        schema:
          $ref: '#/components/schemas/Period'
        description: In UTC; weeks begin on Monday. `all` by default.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 256
        description: 'A name: `results` holds only this player''s row, if they have
          one.'
      - in: query
        name: players
        schema:
          $ref: '#/components/schemas/PlayerGroup'
      - in: path
        name: variant
        schema:
          $ref: '#/components/schemas/VariantName'
        required: true
      tags:
      - leaderboards
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                ranking:
                  variant: tametsi
                  level: beginner
                  grade: easy
                  daily: '2027-03-10'
                  period: null
                  first_day: '2027-03-10'
                  last_day: '2027-03-10'
                  closes_at: '2027-03-11T01:00:00Z'
                  closed: false
                  order: bbbv_per_s
                  players: humans
                  nf: false
                total: 1
                results:
                - rank: 1
                  player:
                    username: sapper
                  game: 81c3c68a-c702-4a23-91a8-b2a35664a83f
                  time_ms: 12345
                  bbbv: 21
                  bbbv_per_s: 1.701093560145808
                  nf: true
                  won_at: '2027-03-10T12:00:13.794395Z'
                me:
                  rank: 1
                  player:
                    username: sapper
                  game: 81c3c68a-c702-4a23-91a8-b2a35664a83f
                  time_ms: 12345
                  bbbv: 21
                  bbbv_per_s: 1.701093560145808
                  nf: true
                  won_at: '2027-03-10T12:00:13.794395Z'
                  listed: true
                replays_open: true
                next: null
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Once final.
          description: Unchanged since the ETag in If-None-Match.
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/lessons/:
    get:
      operationId: list_lessons
      description: A small board to solve for each technique, simplest first.
      tags:
      - coach
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Lesson'
              example:
              - technique: full_number
                text: A number counts the mines in the eight cells around it. When
                  it has only as many hidden neighbours as it needs mines, every one
                  of them is a mine. Corners of an opening are the first place to
                  look.
                board:
                - '...100'
                - '...100'
                - ..4332
                - '......'
                - '......'
                mines: 8
                row_totals: null
                col_totals: null
                answer:
                  technique: full_number
                  look: Look at the 3 at row 3, column 5.
                  text: The 3 needs 3 mines and has only 3 hidden neighbours, so all
                    3 are mines.
                  steps:
                  - text: The 3 needs 3 mines and has only 3 hidden neighbours, so
                      all 3 are mines.
                    reasons:
                    - kind: number
                      cell:
                        row: 2
                        col: 4
                      line: null
                      cells:
                      - row: 3
                        col: 3
                      - row: 3
                        col: 4
                      mines: 3
                      side: null
                      group: null
                    cells:
                    - row: 3
                      col: 3
                    - row: 3
                      col: 4
                    safe: []
                    mines:
                    - row: 3
                      col: 3
                    - row: 3
                      col: 4
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  safe: []
                  mines:
                  - row: 3
                    col: 3
                  - row: 3
                    col: 4
                  wrong_flags: []
                  wrong_safe_marks: []
                  reasons:
                  - kind: number
                    cell:
                      row: 2
                      col: 4
                    line: null
                    cells:
                    - row: 3
                      col: 3
                    - row: 3
                      col: 4
                    mines: 3
                    side: null
                    group: null
                  guess: null
                  tags: []
                  title: Full number
                objections:
                - cell:
                    row: 3
                    col: 3
                  text: Suppose that this cell is safe. Then the 3 needs 3 mines and
                    has only 2 cells left.
                  followed: []
                  broken:
                  - kind: number
                    cell:
                      row: 2
                      col: 4
                    line: null
                    cells:
                    - row: 3
                      col: 3
                    - row: 3
                      col: 4
                    mines: 3
                    side: null
                    group: null
                  tags: []
                - cell:
                    row: 3
                    col: 4
                  text: Suppose that this cell is safe. Then the 3 needs 3 mines and
                    has only 2 cells left.
                  followed: []
                  broken:
                  - kind: number
                    cell:
                      row: 2
                      col: 4
                    line: null
                    cells:
                    - row: 3
                      col: 3
                    - row: 3
                      col: 4
                    mines: 3
                    side: null
                    group: null
                  tags: []
                shape: null
                title: Full number
              - technique: satisfied_number
                text: Once you know all the mines around a number, it is satisfied,
                  and its other neighbours are safe. Each flag you place may satisfy
                  several numbers, so check all that touch it.
                board:
                - '......'
                - 111...
                - F112..
                - 111...
                - 001...
                mines: 7
                row_totals: null
                col_totals: null
                answer:
                  technique: satisfied_number
                  look: Look at the 1 at row 2, column 2.
                  text: The 1 already touches 1 known mine, which is all it needs,
                    so its other 3 hidden neighbours are safe.
                  steps:
                  - text: The 1 already touches 1 known mine, which is all it needs,
                      so its other 3 hidden neighbours are safe.
                    reasons:
                    - kind: number
                      cell:
                        row: 1
                        col: 1
                      line: null
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 0
                      side: null
                      group: null
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    safe:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: []
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  safe:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: []
                  wrong_flags: []
                  wrong_safe_marks: []
                  reasons:
                  - kind: number
                    cell:
                      row: 1
                      col: 1
                    line: null
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: 0
                    side: null
                    group: null
                  guess: null
                  tags: []
                  title: Satisfied number
                objections:
                - cell:
                    row: 0
                    col: 0
                  text: Suppose that this cell is a mine. Then the 1 would touch 2
                    mines, which is too many.
                  followed: []
                  broken:
                  - kind: number
                    cell:
                      row: 1
                      col: 1
                    line: null
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: 0
                    side: null
                    group: null
                  tags: []
                - cell:
                    row: 0
                    col: 1
                  text: Suppose that this cell is a mine. Then the 1 would touch 2
                    mines, which is too many.
                  followed: []
                  broken:
                  - kind: number
                    cell:
                      row: 1
                      col: 1
                    line: null
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: 0
                    side: null
                    group: null
                  tags: []
                shape: null
                title: Satisfied number
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/:
    get:
      operationId: get_me
      description: The calling player.
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                username: sapper
                guest: false
                bot: false
                barred: false
                email: sapper@example.com
                email_confirmed: false
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: not_authenticated
                detail: Authentication credentials were not provided.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: not_authenticated
                detail: Authentication credentials were not provided.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: not_authenticated
                detail: Authentication credentials were not provided.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Unauthorized
                status: 401
                code: not_authenticated
                detail: Authentication credentials were not provided.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/delete/:
    post:
      operationId: delete_account
      description: Delete the account with its games, scores and tokens. This cannot
        be undone.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeleteAccountRequest'
            example:
              password: nine by nine, ten mines
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/email/:
    post:
      operationId: change_email
      description: |-
        Set or remove the address for password resets. Until it is confirmed, each call mails a
        link to it.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeEmailRequest'
            example:
              email: sapper@example.com
              password: nine by nine, ten mines
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                username: sapper
                guest: false
                bot: false
                barred: false
                email: sapper@example.com
                email_confirmed: false
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `mail_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/email/confirm/:
    post:
      operationId: confirm_email
      description: Confirm the caller's address. It is safe to send twice.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmEmailRequest'
            example:
              token: email.1y8Fhz.12c7BPGKTj-B7_ho1hUN19fbtOoEvAir622XNXhBEo8
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                username: sapper
                guest: false
                bot: false
                barred: false
                email: sapper@example.com
                email_confirmed: true
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`email_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/export/:
    get:
      operationId: export_my_data
      description: The caller's account, tokens, games and moves, as one file.
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                player:
                  username: sapper
                  guest: false
                  bot: false
                  barred: false
                  email: sapper@example.com
                  email_confirmed: false
                  private: false
                  date_joined: '2027-03-10T12:00:00.212682Z'
                tokens:
                - id: 7
                  name: my client
                  scope: full
                  prefix: sf_tZKpnS
                  created_at: '2027-03-10T12:00:03.140893Z'
                following: []
                reports:
                - reason: Every click takes the same time.
                  created_at: '2027-03-10T12:00:02.043503Z'
                  game: b8bfe8f9-edf7-48a0-ba6e-bdf136c353b9
                reported_names: []
                former_names: []
                games:
                - id: a57c45f6-5ed8-47f1-8e19-6fec8f47ba78
                  source: level
                  variant: tametsi
                  level: beginner
                  grade: easy
                  daily: null
                  rows: 9
                  cols: 9
                  mines: 10
                  mines_left: 10
                  status: abandoned
                  paused: false
                  seq: 1
                  elapsed_ms: 133
                  board:
                  - 001......
                  - 002......
                  - 113......
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  ahead: null
                  start:
                    row: 0
                    col: 0
                  row_totals:
                  - 1
                  - 1
                  - 2
                  - 2
                  - 0
                  - 0
                  - 1
                  - 1
                  - 2
                  col_totals:
                  - 1
                  - 1
                  - 0
                  - 4
                  - 0
                  - 1
                  - 1
                  - 1
                  - 1
                  needs_guess: false
                  slips: 0
                  ranked: false
                  unranked_reason: hint
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:01.076390Z'
                  result:
                    time_ms: 133
                    bbbv: 15
                    bbbv_solved: 1
                    bbbv_per_s: 7.518796992481203
                    clicks: 1
                    efficiency: 1.0
                    nf: true
                    stalls: 0
                    hard_stalls: 0
                    par_ms: 12000
                    finished_at: '2027-03-10T12:00:01.240148Z'
                    layout:
                    - '...*.....'
                    - '......*..'
                    - '...*.*...'
                    - .*.*.....
                    - '.........'
                    - '.........'
                    - '*........'
                    - '........*'
                    - '...*...*.'
                    puzzle: e87c5d43-1d89-4221-95b4-ea8cd656cb6c
                  moves:
                  - action: reveal
                    row: 0
                    col: 0
                    at_ms: 0
                - id: 620a6804-0721-4c47-a629-9bbe65184cb6
                  source: own_layout
                  variant: classic
                  level: custom
                  grade: null
                  daily: null
                  rows: 4
                  cols: 5
                  mines: 5
                  mines_left: 4
                  status: lost
                  paused: false
                  seq: 3
                  elapsed_ms: 1
                  board:
                  - 0002X
                  - '1103.'
                  - F213.
                  - '.....'
                  ahead: null
                  start: null
                  row_totals: null
                  col_totals: null
                  needs_guess: false
                  slips: 0
                  ranked: false
                  unranked_reason: own_layout
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:01.261267Z'
                  result:
                    time_ms: 1
                    bbbv: 5
                    bbbv_solved: 1
                    bbbv_per_s: 1000.0
                    clicks: 3
                    efficiency: 0.3333333333333333
                    nf: false
                    stalls: null
                    hard_stalls: null
                    par_ms: 4000
                    finished_at: '2027-03-10T12:00:01.268702Z'
                    layout:
                    - '....*'
                    - '....*'
                    - '*...*'
                    - ..*..
                    puzzle: ef5bea0d-6105-43dc-af4e-06849fb49ee3
                  moves:
                  - action: reveal
                    row: 0
                    col: 0
                    at_ms: 0
                  - action: flag
                    row: 2
                    col: 0
                    at_ms: 0
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/following/:
    get:
      operationId: list_following
      description: The players whom the caller follows.
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Following'
              example:
                results:
                - username: grace
                  bot: false
                  private: false
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/following/{username}/:
    put:
      operationId: follow_player
      description: Follow a player with a public profile. They are not told.
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`cannot_follow_self`, `following_too_many`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: unfollow_player
      description: Stop following a player, if the caller does.
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/privacy/:
    get:
      operationId: get_privacy
      description: Whether the caller's profile is hidden.
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Privacy'
              example:
                private: false
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: change_privacy
      description: Hide or show the public profile.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrivacyRequest'
            example:
              private: false
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Privacy'
              example:
                private: false
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/stats/:
    get:
      operationId: get_my_stats
      description: The caller's bests, win rates, streaks and progress.
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
              example:
                played: 4
                won: 1
                daily_streak:
                  current: 1
                  longest: 1
                  won_today: true
                kinds:
                - variant: tametsi
                  level: beginner
                  grade: easy
                  best_time: null
                  best_bbbv_per_s: null
                  played: 2
                  won: 1
                  win_rate: 0.5
                  current_streak: 1
                  longest_streak: 1
                  mean_efficiency: 0.875
                  progress: []
                - variant: classic
                  level: custom
                  grade: null
                  best_time: null
                  best_bbbv_per_s: null
                  played: 1
                  won: 0
                  win_rate: 0.0
                  current_streak: 0
                  longest_streak: 0
                  mean_efficiency: null
                  progress: []
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/tokens/:
    get:
      operationId: list_tokens
      description: Personal tokens, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: From 1 to 100; 25 by default.
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPersonalTokenList'
              example:
                next: null
                previous: null
                results:
                - id: 7
                  name: my client
                  scope: full
                  prefix: sf_tZKpnS
                  created_at: '2027-03-10T12:00:03.140893Z'
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: create_token
      description: Make a personal token for a client of your own.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonalTokenRequest'
            example:
              name: my client
              password: nine by nine, ten mines
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPersonalToken'
              example:
                id: 7
                name: my client
                scope: full
                prefix: sf_tZKpnS
                created_at: '2027-03-10T12:00:03.140893Z'
                token: sf_tZKpnSZlXXNHO8Z0DN9D_nhIg2h-AIhAtu3ZGFgCsZQ
          description: Created
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_tokens`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/tokens/{id}/:
    delete:
      operationId: revoke_token
      description: Revoke a personal token.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - me
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/uploads/:
    get:
      operationId: list_uploads
      description: The last boards that the caller brought, newest first, with the
        progress at each.
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Upload'
              example:
              - tried: true
                won: true
                clean: false
                game: null
                last_game: cbdf03df-a7ff-43e3-9ea2-3657af3a9adf
                slipped: false
                title: ''
                variant: classic
                created_at: '2027-03-10T12:00:03.021960Z'
              - tried: true
                won: false
                clean: false
                game: null
                last_game: 4fac9362-fa69-44c6-990b-3d515417dffc
                slipped: true
                title: ''
                variant: classic
                created_at: '2027-03-10T12:00:02.052648Z'
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/ping/:
    get:
      operationId: ping
      description: The server's time.
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ping'
              example:
                time: '2027-03-10T12:00:00.192180Z'
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/:
    get:
      operationId: search_players
      description: Players with a public profile whose name holds the text, in any
        case.
      parameters:
      - in: query
        name: search
        schema:
          type: string
          default: ''
          maxLength: 256
      tags:
      - players
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerMatches'
              example:
                results:
                - username: grace
                  bot: false
                  private: false
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/:
    get:
      operationId: get_player
      description: |-
        A player's bests, ranks and streak.

        A win at a daily is among the bests once that has closed. The streak counts its day at once.
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                username: grace
                bot: false
                joined_at: '2027-03-10T12:00:01.665851Z'
                private: false
                following: true
                streak:
                  current: 0
                  longest: 0
                bests:
                - variant: tametsi
                  level: beginner
                  grade: easy
                  best_time:
                    game: d2e174bc-d87f-4a1c-9a76-bd1dbf9b51c6
                    time_ms: 9876
                    bbbv: 11
                    bbbv_per_s: 1.113811259619279
                    nf: true
                    won_at: '2027-03-10T12:00:11.568420Z'
                  best_bbbv_per_s:
                    game: d2e174bc-d87f-4a1c-9a76-bd1dbf9b51c6
                    time_ms: 9876
                    bbbv: 11
                    bbbv_per_s: 1.113811259619279
                    nf: true
                    won_at: '2027-03-10T12:00:11.568420Z'
                  rank: 1
                  out_of: 1
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/games/:
    get:
      operationId: list_player_games
      description: A player's finished games that anyone may watch, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: From 1 to 100; 25 by default.
        schema:
          type: integer
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPublicGameList'
              example:
                next: null
                previous: null
                results:
                - variant: tametsi
                  level: beginner
                  grade: easy
                  id: d2e174bc-d87f-4a1c-9a76-bd1dbf9b51c6
                  status: won
                  daily: null
                  ranked: true
                  unranked_reason: null
                  time_ms: 9876
                  bbbv_per_s: 1.113811259619279
                  finished_at: '2027-03-10T12:00:11.568420Z'
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/progress/:
    get:
      operationId: get_player_progress
      description: A player's best at one kind of board, day by day, week by week
        or month by month.
      parameters:
      - in: query
        name: grade
        schema:
          $ref: '#/components/schemas/Grade'
        description: The level's by default.
      - in: query
        name: level
        schema:
          $ref: '#/components/schemas/LevelName'
        required: true
      - in: query
        name: order
        schema:
          $ref: '#/components/schemas/Measure'
        description: The variant's by default.
      - in: query
        name: period
        schema:
          $ref: '#/components/schemas/Period'
        description: In UTC.
      - in: path
        name: username
        schema:
          type: string
        required: true
      - in: query
        name: variant
        schema:
          $ref: '#/components/schemas/VariantName'
        required: true
      tags:
      - players
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProgress'
              example:
                results:
                - game: d2e174bc-d87f-4a1c-9a76-bd1dbf9b51c6
                  time_ms: 9876
                  bbbv: 11
                  bbbv_per_s: 1.113811259619279
                  nf: true
                  won_at: '2027-03-10T12:00:11.568420Z'
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/report/:
    post:
      operationId: report_name
      description: Ask staff to look at another account's name. It is safe to send
        twice.
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - cookie: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`, `account_required`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/practice/:
    post:
      operationId: get_practice_boards
      description: Proved boards with their mines, to play without the server. None
        is ever ranked.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PracticeOrderRequest'
            example:
              variant: tametsi
              level: beginner
              count: 1
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Practice'
              example:
                boards:
                - layout:
                  - '.........'
                  - '.........'
                  - .*.......
                  - '.....*..*'
                  - '*........'
                  - '...*.....'
                  - '.........'
                  - '...**...*'
                  - ..*.....*
                  start:
                    row: 0
                    col: 0
                  clues: []
                  grade: easy
                  bbbv: 12
                  stalls: 0
                  hard_stalls: 0
          description: Created
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `pool_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/puzzles/{id}/picture.svg:
    get:
      operationId: get_puzzle_svg
      description: How a board that anyone may play begins.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - collections
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`daily_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/:
    post:
      operationId: create_race
      description: Make a race, as its host. Whoever has its id can join.
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRaceRequest'
            example:
              variant: tametsi
              level: beginner
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: c86d9c9a-e9ae-44bc-880b-7fe40ef2fc04
                variant: tametsi
                level: beginner
                grade: easy
                status: waiting
                now: '2027-03-10T12:00:03.055755Z'
                starts_at: null
                game: null
                players:
                - username: sapper
                  status: ready
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                rematch: null
          description: Created
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/{id}/:
    get:
      operationId: get_race
      description: How the race stands. Ask twice a second; once it runs, play its
        `game`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - races
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: c86d9c9a-e9ae-44bc-880b-7fe40ef2fc04
                variant: tametsi
                level: beginner
                grade: easy
                status: running
                now: '2027-03-10T12:00:08.078834Z'
                starts_at: '2027-03-10T12:00:08.074118Z'
                game: ae9b6ef8-8933-435c-9a6b-28a9bd7fafb2
                players:
                - username: sapper
                  status: playing
                  progress: 0.0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                - username: rival
                  status: playing
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                rematch: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/{id}/join/:
    post:
      operationId: join_race
      description: Join before the countdown. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - races
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: c86d9c9a-e9ae-44bc-880b-7fe40ef2fc04
                variant: tametsi
                level: beginner
                grade: easy
                status: waiting
                now: '2027-03-10T12:00:03.065393Z'
                starts_at: null
                game: null
                players:
                - username: sapper
                  status: ready
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                rematch: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`race_started`, `race_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/{id}/leave/:
    post:
      operationId: leave_race
      description: Leave before the countdown. After it, resign the game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - races
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: c86d9c9a-e9ae-44bc-880b-7fe40ef2fc04
                variant: tametsi
                level: beginner
                grade: easy
                status: waiting
                now: '2027-03-10T12:00:03.060390Z'
                starts_at: null
                game: null
                players: []
                rematch: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`race_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/{id}/rematch/:
    post:
      operationId: join_rematch
      description: Join the race that follows a finished one, making it if need be,
        and get that race.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - races
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: bd2307bb-23a7-4fa5-9e1c-44693895e06e
                variant: tametsi
                level: beginner
                grade: easy
                status: waiting
                now: '2027-03-10T12:00:08.137395Z'
                starts_at: null
                game: null
                players:
                - username: sapper
                  status: ready
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                rematch: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`race_not_over`, `race_started`, `race_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/races/{id}/start/:
    post:
      operationId: start_race
      description: Begin the countdown, as the host. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - races
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Race'
              example:
                id: c86d9c9a-e9ae-44bc-880b-7fe40ef2fc04
                variant: tametsi
                level: beginner
                grade: easy
                status: countdown
                now: '2027-03-10T12:00:03.077645Z'
                starts_at: '2027-03-10T12:00:08.074118Z'
                game: null
                players:
                - username: sapper
                  status: ready
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                - username: rival
                  status: ready
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                rematch: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
        '403':
          description: '`csrf_failed`, `read_only_token`, `not_host`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
        '409':
          description: '`too_few_racers`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `interrupted`, `pool_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too_few_racers
                detail: A race needs at least 2 players.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/variants/:
    get:
      operationId: list_variants
      description: The variants, with their levels, grades and allowed moves.
      tags:
      - games
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Variant'
              example:
              - name: tametsi
                title: Tametsi
                summary: Minesweeper with the number of mines in every row and column.
                  Never needs a guess.
                levels:
                - name: beginner
                  rows: 9
                  cols: 9
                  mines: 10
                  min_cells: 81
                  max_cells: 81
                  min_bbbv: 2
                  grades:
                  - easy
                  - medium
                  - hard
                  default_grade: easy
                  daily: true
                - name: intermediate
                  rows: 16
                  cols: 16
                  mines: 40
                  min_cells: 256
                  max_cells: 256
                  min_bbbv: 30
                  grades:
                  - easy
                  - medium
                  - hard
                  - fiendish
                  default_grade: medium
                  daily: true
                grades:
                - easy
                - medium
                - hard
                - fiendish
                actions:
                - reveal
                - chord
                - flag
                - question
                - clear
                mark_cycle:
                - flag
                - question
                guaranteed: true
                line_totals: true
                shaped: false
                flags_win: true
                ranked_by: bbbv_per_s
                custom: null
              - name: noguess
                title: No-guess
                summary: Minesweeper where logic alone always clears the board from
                  the marked cell.
                levels:
                - name: beginner
                  rows: 9
                  cols: 9
                  mines: 10
                  min_cells: 81
                  max_cells: 81
                  min_bbbv: 2
                  grades:
                  - easy
                  - medium
                  - hard
                  default_grade: easy
                  daily: true
                - name: intermediate
                  rows: 16
                  cols: 16
                  mines: 40
                  min_cells: 256
                  max_cells: 256
                  min_bbbv: 30
                  grades:
                  - easy
                  - medium
                  - hard
                  - fiendish
                  default_grade: medium
                  daily: true
                grades:
                - easy
                - medium
                - hard
                - fiendish
                actions:
                - reveal
                - chord
                - flag
                - question
                - clear
                mark_cycle:
                - flag
                guaranteed: true
                line_totals: false
                shaped: false
                flags_win: false
                ranked_by: bbbv_per_s
                custom: null
          description: OK
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`interrupted`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
components:
  schemas:
    Action:
      enum:
      - reveal
      - chord
      - flag
      - question
      - safe
      - clear
      type: string
    AnyGameStatus:
      type: string
      description: 'Known values, to which more may be added: ready, playing, won,
        lost, abandoned.'
      x-extensible-enum:
      - ready
      - playing
      - won
      - lost
      - abandoned
    AnyGrade:
      type: string
      description: 'Known values, to which more may be added: easy, medium, hard,
        fiendish.'
      x-extensible-enum:
      - easy
      - medium
      - hard
      - fiendish
    AnyLevelName:
      type: string
      description: 'Known values, to which more may be added: beginner, intermediate,
        expert, standard, custom.'
      x-extensible-enum:
      - beginner
      - intermediate
      - expert
      - standard
      - custom
    AnyScope:
      type: string
      description: 'Known values, to which more may be added: full, read.'
      x-extensible-enum:
      - full
      - read
    AnyVariantName:
      type: string
      description: 'Known values, to which more may be added: tametsi, noguess, classic,
        tentaizu, tessera.'
      x-extensible-enum:
      - tametsi
      - noguess
      - classic
      - tentaizu
      - tessera
    BatchRequest:
      type: object
      properties:
        seq:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The moves that the game had before these.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRequest'
          maxItems: 256
          minItems: 1
        ahead:
          type: boolean
          description: Send the look-ahead too.
      required:
      - moves
      - seq
    Calendar:
      type: object
      properties:
        month:
          type: string
          pattern: ^\d{4}-\d{2}$
        first_day:
          type: string
          format: date
          description: Where the archive begins.
        today:
          type: string
          format: date
        days:
          type: array
          items:
            $ref: '#/components/schemas/CalendarDay'
          description: Those of the month that have had dailies.
      required:
      - days
      - first_day
      - month
      - today
    CalendarDay:
      type: object
      properties:
        date:
          type: string
          format: date
        results:
          type: array
          items:
            $ref: '#/components/schemas/DailyResult'
          description: The dailies that the caller has tried.
      required:
      - date
      - results
    Cell:
      type: object
      description: Counted from 0 at the top left.
      properties:
        row:
          type: integer
        col:
          type: integer
      required:
      - col
      - row
    Change:
      type: object
      description: A cell and what it now shows.
      properties:
        row:
          type: integer
        col:
          type: integer
        symbol:
          type: string
          description: '`.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure,
            `S` safe mark, `X` an opened mine. On a shaped board also `#` no cell,
            `-` an open blank, `a`–`z` the numbers 10 to 35.'
      required:
      - col
      - row
      - symbol
    ChangeEmailRequest:
      type: object
      properties:
        email:
          description: Empty removes it.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - email
      - password
    ChangePasswordRequest:
      type: object
      properties:
        old_password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          description: At least 8 characters, not all digits, and not a common password.
          maxLength: 256
      required:
      - new_password
      - old_password
    Collection:
      type: object
      properties:
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        slug:
          type: string
        title:
          type: string
        description:
          type: string
        count:
          type: integer
          description: How many boards it has.
        won:
          type: integer
          description: How many of them the caller has won.
        cover:
          type:
          - string
          - 'null'
          format: uuid
          description: The first puzzle not won, if any.
        stars:
          type: integer
          description: How many of them cleanly.
        first_tries:
          type: integer
          description: How many at the first try, without a hint.
        boards:
          type: array
          items:
            $ref: '#/components/schemas/CollectionBoard'
          description: In playing order.
      required:
      - boards
      - count
      - cover
      - description
      - first_tries
      - slug
      - stars
      - title
      - url
      - won
    CollectionBoard:
      type: object
      properties:
        tried:
          type: boolean
          description: The caller has moved, taken a hint or given up.
        won:
          type: boolean
        clean:
          type: boolean
          description: 'Won with no slip, hint or guess: it has its star.'
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The caller's last game, if unfinished.
        last_game:
          type:
          - string
          - 'null'
          format: uuid
          description: The same, finished or not.
        slipped:
          type: boolean
          description: That game was lost, and can be carried on.
        puzzle:
          type: string
          format: uuid
          description: Start a game with it. None is ranked.
        chapter:
          type: string
          description: It may be empty.
        title:
          type: string
        sentence:
          type: string
          description: To show with the board.
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          $ref: '#/components/schemas/AnyGrade'
        first_try:
          type: boolean
          description: Won at the first try, without a hint.
      required:
      - chapter
      - clean
      - first_try
      - game
      - grade
      - last_game
      - level
      - puzzle
      - sentence
      - slipped
      - title
      - tried
      - variant
      - won
    CollectionSummary:
      type: object
      properties:
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        slug:
          type: string
        title:
          type: string
        description:
          type: string
        count:
          type: integer
          description: How many boards it has.
        won:
          type: integer
          description: How many of them the caller has won.
        cover:
          type:
          - string
          - 'null'
          format: uuid
          description: The first puzzle not won, if any.
        stars:
          type: integer
          description: How many of them cleanly.
        first_tries:
          type: integer
          description: How many at the first try, without a hint.
      required:
      - count
      - cover
      - description
      - first_tries
      - slug
      - stars
      - title
      - url
      - won
    ConfirmEmailRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: The mailed link's `confirm`.
          maxLength: 256
      required:
      - token
    ConfirmResetRequest:
      type: object
      properties:
        uid:
          type: string
          minLength: 1
          maxLength: 32
        token:
          type: string
          minLength: 1
          maxLength: 128
        password:
          type: string
          minLength: 1
          description: At least 8 characters, not all digits, and not a common password.
          maxLength: 256
      required:
      - password
      - token
      - uid
    Credentials:
      type: object
      properties:
        token:
          type:
          - string
          - 'null'
          description: Null when it went into the cookie.
        player:
          $ref: '#/components/schemas/Player'
        lost_ranks:
          type: array
          items:
            $ref: '#/components/schemas/LostRank'
          description: On signing in as a guest, where both had tried the same daily.
      required:
      - lost_ranks
      - player
      - token
    CustomLimits:
      type: object
      properties:
        min_side:
          type: integer
        max_side:
          type: integer
        free_cells:
          type: integer
          description: How many cells must be left without a mine.
      required:
      - free_cells
      - max_side
      - min_side
    Dailies:
      type: object
      properties:
        date:
          type: string
          format: date
        closes_at:
          type: string
          format: date-time
        closed:
          type: boolean
        today:
          type: string
          format: date
        first_day:
          type: string
          format: date
          description: Where the archive begins.
        next_day_at:
          type: string
          format: date-time
          description: When tomorrow's dailies open.
        streak:
          $ref: '#/components/schemas/DailyStreak'
        streak_needs:
          type:
          - string
          - 'null'
          format: date
          description: The day whose daily must be won to keep the streak. That is
            today or, until it closes, a missed yesterday. Null with no streak or
            after a win today.
        dailies:
          type: array
          items:
            $ref: '#/components/schemas/Daily'
      required:
      - closed
      - closes_at
      - dailies
      - date
      - first_day
      - next_day_at
      - streak
      - streak_needs
      - today
    Daily:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        par_ms:
          type:
          - integer
          - 'null'
          description: An estimate of a good player's time. Null until it is made.
        total:
          type: integer
          description: How many players are listed in its ranking.
        standing:
          $ref: '#/components/schemas/DailyStanding'
        placing:
          oneOf:
          - $ref: '#/components/schemas/Placing'
          - type: 'null'
          description: Null without a ranked win.
      required:
      - grade
      - level
      - par_ms
      - placing
      - standing
      - total
      - url
      - variant
    DailyResult:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        standing:
          $ref: '#/components/schemas/DailyStanding'
      required:
      - level
      - standing
      - variant
    DailyStanding:
      type: object
      description: The caller's first win at a daily, else their game in play, else
        their last game.
      properties:
        status:
          $ref: '#/components/schemas/DailyStatus'
        tries:
          type: integer
        game:
          type:
          - string
          - 'null'
          format: uuid
        time_ms:
          type:
          - integer
          - 'null'
          description: Of a win.
        bbbv_per_s:
          type:
          - number
          - 'null'
          format: double
          description: Of a win.
        unranked_reason:
          oneOf:
          - $ref: '#/components/schemas/UnrankedReason'
          - $ref: '#/components/schemas/Null'
      required:
      - bbbv_per_s
      - game
      - status
      - time_ms
      - tries
      - unranked_reason
    DailyStatus:
      type: string
      description: 'Known values, to which more may be added: not_played, in_play,
        lost, won.'
      x-extensible-enum:
      - not_played
      - in_play
      - lost
      - won
    DailyStreak:
      type: object
      description: Days in a row on which a daily was won, at any try, before it closed.
      properties:
        current:
          type: integer
        longest:
          type: integer
        won_today:
          type: boolean
      required:
      - current
      - longest
      - won_today
    DeleteAccountRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Required of all but guests.
          maxLength: 256
    Event:
      type: object
      properties:
        id:
          type: string
          description: It never changes, and also serves as a cursor.
        kind:
          $ref: '#/components/schemas/EventKind'
        at:
          type: string
          format: date-time
        url:
          type: string
          format: uri
          description: Its page on the site.
        picture:
          type:
          - string
          - 'null'
          format: uri
          description: A PNG of the board.
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        date:
          type:
          - string
          - 'null'
          format: date
          description: Of a daily.
        title:
          type:
          - string
          - 'null'
          description: Of a design.
        players:
          type: array
          items:
            $ref: '#/components/schemas/FeedPlayer'
          description: A record's holder, a daily's first three, the racers, or a
            design's author.
      required:
      - at
      - grade
      - id
      - kind
      - level
      - picture
      - players
      - url
      - variant
    EventKind:
      type: string
      description: 'Known values, to which more may be added: record, daily, race,
        design.'
      x-extensible-enum:
      - record
      - daily
      - race
      - design
    Export:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/ExportedPlayer'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/PersonalToken'
        following:
          type: array
          items:
            type: string
          description: By name.
        reports:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The wins that the player reported.
        reported_names:
          type: array
          items:
            type: string
          description: Those that still wait for staff.
        former_names:
          type: array
          items:
            type: string
          description: Those that staff replaced.
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
      required:
      - following
      - former_names
      - games
      - player
      - reported_names
      - reports
      - tokens
    ExportedGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        source:
          allOf:
          - $ref: '#/components/schemas/GameSource'
          description: Where the game came from.
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        daily:
          type:
          - string
          - 'null'
          format: date
        rows:
          type: integer
        cols:
          type: integer
        mines:
          type: integer
        mines_left:
          type: integer
          description: Mines minus flags; may be below zero.
        status:
          $ref: '#/components/schemas/AnyGameStatus'
        paused:
          type: boolean
          description: The clock stands, and moves are refused.
        seq:
          type: integer
          description: The moves so far. Send it with the next batch.
        elapsed_ms:
          type: integer
          description: On the server's clock.
        board:
          type: array
          items:
            type: string
          description: 'One string a row: `.` hidden, `0`–`8` open or a given clue,
            `F` flag, `?` unsure, `S` safe mark, `X` an opened mine. On a shaped board
            also `#` no cell, `-` an open blank, `a`–`z` the numbers 10 to 35.'
        ahead:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Like `board`, with a digit for each hidden cell of the look-ahead
            and `.` elsewhere. Null unless asked for, and while there is none.
        start:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
          description: Must be revealed first.
        row_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The mines in each line.
        col_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The mines in each line.
        needs_guess:
          type: boolean
          description: An uploaded level that could not be proved, although its variant's
            boards are.
        slips:
          type: integer
          description: How many losses it carried on from.
        ranked:
          type: boolean
          description: 'In play: a win would be ranked. After: it is.'
        unranked_reason:
          oneOf:
          - $ref: '#/components/schemas/UnrankedReason'
          - $ref: '#/components/schemas/Null'
        player:
          $ref: '#/components/schemas/GamePlayer'
        created_at:
          type: string
          format: date-time
        result:
          oneOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          description: Null until the game ends.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
      required:
      - ahead
      - board
      - col_totals
      - cols
      - created_at
      - daily
      - elapsed_ms
      - grade
      - id
      - level
      - mines
      - mines_left
      - moves
      - needs_guess
      - paused
      - player
      - ranked
      - result
      - row_totals
      - rows
      - seq
      - slips
      - source
      - start
      - status
      - unranked_reason
      - url
      - variant
    ExportedPlayer:
      type: object
      properties:
        username:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        barred:
          type: boolean
          description: Left out of the rankings.
        email:
          type: string
          readOnly: true
          description: Empty when none was given, and for a read-only token.
        email_confirmed:
          type: boolean
          readOnly: true
          description: Whether `email` can be used to reset the password.
        private:
          type: boolean
          description: Has no public profile.
        date_joined:
          type: string
          format: date-time
      required:
      - barred
      - bot
      - date_joined
      - email
      - email_confirmed
      - guest
      - private
      - username
    Feed:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Oldest first, and at most 50.
        cursor:
          type: string
          description: Send it as `after` next time.
        more:
          type: boolean
          description: Whether to ask again at once.
      required:
      - cursor
      - more
      - results
    FeedPlayer:
      type: object
      properties:
        username:
          type:
          - string
          - 'null'
          description: Null for a private player.
        url:
          type:
          - string
          - 'null'
          format: uri
          description: Of their profile, if they have one.
        place:
          type:
          - integer
          - 'null'
        pacer:
          type: boolean
          default: false
          description: It is the site's own program.
        time_ms:
          type:
          - integer
          - 'null'
          description: Of a win.
        bbbv_per_s:
          type:
          - number
          - 'null'
          format: double
      required:
      - url
      - username
    Following:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedPlayer'
          description: All of them, by name.
      required:
      - results
    Game:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        source:
          allOf:
          - $ref: '#/components/schemas/GameSource'
          description: Where the game came from.
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        daily:
          type:
          - string
          - 'null'
          format: date
        rows:
          type: integer
        cols:
          type: integer
        mines:
          type: integer
        mines_left:
          type: integer
          description: Mines minus flags; may be below zero.
        status:
          $ref: '#/components/schemas/AnyGameStatus'
        paused:
          type: boolean
          description: The clock stands, and moves are refused.
        seq:
          type: integer
          description: The moves so far. Send it with the next batch.
        elapsed_ms:
          type: integer
          description: On the server's clock.
        board:
          type: array
          items:
            type: string
          description: 'One string a row: `.` hidden, `0`–`8` open or a given clue,
            `F` flag, `?` unsure, `S` safe mark, `X` an opened mine. On a shaped board
            also `#` no cell, `-` an open blank, `a`–`z` the numbers 10 to 35.'
        ahead:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Like `board`, with a digit for each hidden cell of the look-ahead
            and `.` elsewhere. Null unless asked for, and while there is none.
        start:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
          description: Must be revealed first.
        row_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The mines in each line.
        col_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The mines in each line.
        needs_guess:
          type: boolean
          description: An uploaded level that could not be proved, although its variant's
            boards are.
        slips:
          type: integer
          description: How many losses it carried on from.
        ranked:
          type: boolean
          description: 'In play: a win would be ranked. After: it is.'
        unranked_reason:
          oneOf:
          - $ref: '#/components/schemas/UnrankedReason'
          - $ref: '#/components/schemas/Null'
        player:
          $ref: '#/components/schemas/GamePlayer'
        created_at:
          type: string
          format: date-time
        result:
          oneOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          description: Null until the game ends.
      required:
      - ahead
      - board
      - col_totals
      - cols
      - created_at
      - daily
      - elapsed_ms
      - grade
      - id
      - level
      - mines
      - mines_left
      - needs_guess
      - paused
      - player
      - ranked
      - result
      - row_totals
      - rows
      - seq
      - slips
      - source
      - start
      - status
      - unranked_reason
      - url
      - variant
    GameCollection:
      type: object
      properties:
        slug:
          type: string
        title:
          type: string
        number:
          type: integer
          description: The board's place, from 1.
        count:
          type: integer
        board:
          $ref: '#/components/schemas/PlacedBoard'
        next:
          type:
          - string
          - 'null'
          format: uuid
          description: The puzzle of the board after it.
      required:
      - board
      - count
      - next
      - number
      - slug
      - title
    GamePlayer:
      type: object
      properties:
        username:
          type: string
        private:
          type: boolean
          description: Present, and true, if the player has no public profile.
      required:
      - username
    GameShape:
      type: object
      description: With what the board's author says of it, as plain text that may
        be empty.
      properties:
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
        title:
          type: string
        author:
          type: string
        text:
          type: string
        corner_flag:
          type: boolean
          description: A .puz level's numbers also count cells that touch only at
            a corner.
      required:
      - author
      - cells
      - corner_flag
      - groups
      - text
      - title
    GameSource:
      type: string
      description: 'Known values, to which more may be added: level, daily, custom,
        own_layout, shared, collection, race, carried_on.'
      x-extensible-enum:
      - level
      - daily
      - custom
      - own_layout
      - shared
      - collection
      - race
      - carried_on
    GameStanding:
      type: object
      properties:
        ranked:
          type: boolean
          description: When false, all three placings are null.
        order:
          allOf:
          - $ref: '#/components/schemas/Measure'
          description: The measure behind the placings.
        is_best_time:
          type: boolean
        is_best_bbbv_per_s:
          type: boolean
        best_time:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
          description: At this variant, level and grade.
        best_bbbv_per_s:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
        daily:
          oneOf:
          - $ref: '#/components/schemas/Placing'
          - type: 'null'
        day:
          oneOf:
          - $ref: '#/components/schemas/Placing'
          - type: 'null'
          description: On the day that it was won. Null for a daily.
        all_time:
          oneOf:
          - $ref: '#/components/schemas/Placing'
          - type: 'null'
          description: Null for a daily.
      required:
      - all_time
      - best_bbbv_per_s
      - best_time
      - daily
      - day
      - is_best_bbbv_per_s
      - is_best_time
      - order
      - ranked
    GameStatus:
      enum:
      - ready
      - playing
      - won
      - lost
      - abandoned
      type: string
    Grade:
      enum:
      - easy
      - medium
      - hard
      - fiendish
      type: string
    Group:
      type: object
      description: Cells whose total is on show.
      properties:
        kind:
          type: string
          description: '`line` or `colour`.'
        name:
          type: string
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        mines:
          type: integer
        label_at:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          description: Where a line's total goes. Null for a colour.
          maxItems: 2
          minItems: 2
      required:
      - cells
      - kind
      - label_at
      - mines
      - name
    Guess:
      type: object
      description: The safest cell, where none is provably safe.
      properties:
        row:
          type: integer
        col:
          type: integer
        mine_probability:
          type: number
          format: double
          description: From 0 to 1.
        exact:
          type: boolean
          description: 'False if the budget ran out: the figure is an estimate, and
            a step may exist.'
      required:
      - col
      - exact
      - mine_probability
      - row
    GuestRequest:
      type: object
      properties:
        cookie:
          type: boolean
          description: Put the token into an HttpOnly cookie, as the website does.
            Needs X-CSRFToken.
    Hint:
      type: object
      description: 'One step. Clear `wrong_flags`, flag `mines`, then reveal `safe`
        (Tentaizu: mark it).'
      properties:
        technique:
          $ref: '#/components/schemas/Technique'
        title:
          type: string
          description: The technique's name.
        look:
          type: string
          description: Where to look, without the answer.
        text:
          type: string
          description: The reason. Prose counts rows and columns from 1.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/HintStep'
          description: The same reason, a sentence at a time.
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        wrong_flags:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Flags on provably safe cells.
        wrong_safe_marks:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Safe marks on provable mines.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        guess:
          oneOf:
          - $ref: '#/components/schemas/Guess'
          - type: 'null'
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
      required:
      - guess
      - look
      - mines
      - reasons
      - safe
      - steps
      - tags
      - technique
      - text
      - title
      - wrong_flags
      - wrong_safe_marks
    HintStep:
      type: object
      description: One sentence of a hint, and all that the board should show with
        it.
      properties:
        text:
          type: string
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
          description: The clues to light.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells that the sentence is about.
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Those of the hint's that are proved by now.
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Those of the hint's that are proved by now.
        supposed_safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: In a trial, what has followed so far.
        supposed_mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: In a trial, what has followed so far.
        broken:
          type: boolean
          description: What is supposed breaks the lit clues.
      required:
      - broken
      - cells
      - mines
      - reasons
      - safe
      - supposed_mines
      - supposed_safe
      - text
    JudgedMove:
      type: object
      properties:
        index:
          type: integer
          description: Its place in the replay's moves, from 0.
        verdict:
          allOf:
          - $ref: '#/components/schemas/Verdict'
          description: '`unknown` if the budget ran out.'
        mine_probability:
          type:
          - number
          - 'null'
          format: double
          description: Of a guess at one cell, where it is known exactly.
      required:
      - index
      - mine_probability
      - verdict
    KindBests:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        best_time:
          $ref: '#/components/schemas/Score'
        best_bbbv_per_s:
          $ref: '#/components/schemas/Score'
        rank:
          type:
          - integer
          - 'null'
          description: Of all time, by the variant's measure. Null if not listed.
        out_of:
          type:
          - integer
          - 'null'
      required:
      - best_bbbv_per_s
      - best_time
      - grade
      - level
      - out_of
      - rank
      - variant
    KindStats:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        best_time:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
        best_bbbv_per_s:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
        played:
          type: integer
          description: Games started, but for the latest while in play.
        won:
          type: integer
          description: Ranked or not.
        win_rate:
          type: number
          format: double
          description: From 0 to 1.
        current_streak:
          type: integer
        longest_streak:
          type: integer
        mean_efficiency:
          type:
          - number
          - 'null'
          format: double
          description: Of wins, in variants that open cells; 1 is 100%.
        progress:
          type: array
          items:
            $ref: '#/components/schemas/ProgressPoint'
          description: Every ranked win, oldest first, in at most 60 points.
      required:
      - best_bbbv_per_s
      - best_time
      - current_streak
      - grade
      - level
      - longest_streak
      - mean_efficiency
      - played
      - progress
      - variant
      - win_rate
      - won
    Leaderboard:
      type: object
      properties:
        ranking:
          $ref: '#/components/schemas/Ranking'
        total:
          type: integer
          description: How many players are listed.
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardRow'
        me:
          oneOf:
          - $ref: '#/components/schemas/MyRow'
          - type: 'null'
        replays_open:
          type: boolean
          description: False for a daily that is still open, until the caller has
            won it at any try.
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - me
      - next
      - ranking
      - replays_open
      - results
      - total
    LeaderboardRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/PublicPlayer'
        game:
          type: string
          format: uuid
        time_ms:
          type: integer
        bbbv:
          type: integer
        bbbv_per_s:
          type: number
          format: double
        nf:
          type: boolean
          description: No flag was placed.
        won_at:
          type: string
          format: date-time
        private:
          type: boolean
          description: Present, and true, if the player has no public profile.
      required:
      - bbbv
      - bbbv_per_s
      - game
      - nf
      - player
      - rank
      - time_ms
      - won_at
    Lesson:
      type: object
      description: A position in which `answer` decides every cell that one step can.
      properties:
        technique:
          $ref: '#/components/schemas/Technique'
        title:
          type: string
        text:
          type: string
          description: How the technique works.
        board:
          type: array
          items:
            type: string
          description: As in a game.
        mines:
          type: integer
          description: The mine total, flagged ones included.
        row_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
        col_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
        shape:
          oneOf:
          - $ref: '#/components/schemas/Shape'
          - type: 'null'
          description: Only of a lesson on a shaped board.
        answer:
          $ref: '#/components/schemas/Hint'
        objections:
          type: array
          items:
            $ref: '#/components/schemas/Objection'
          description: One for each cell of the answer.
      required:
      - answer
      - board
      - col_totals
      - mines
      - objections
      - row_totals
      - shape
      - technique
      - text
      - title
    Level:
      type: object
      properties:
        name:
          $ref: '#/components/schemas/AnyLevelName'
        rows:
          type: integer
          description: 0 in a shaped variant, as `cols` and `mines` are.
        cols:
          type: integer
        mines:
          type: integer
        min_cells:
          type: integer
        max_cells:
          type: integer
        min_bbbv:
          type: integer
          description: A win on a board of less 3BV is not ranked.
        grades:
          type: array
          items:
            $ref: '#/components/schemas/AnyGrade'
        default_grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        daily:
          type: boolean
          description: Whether it has a daily.
      required:
      - cols
      - daily
      - default_grade
      - grades
      - max_cells
      - min_bbbv
      - min_cells
      - mines
      - name
      - rows
    LevelName:
      enum:
      - beginner
      - intermediate
      - expert
      - standard
      - custom
      type: string
    ListedPlayer:
      type: object
      properties:
        username:
          type: string
        bot:
          type: boolean
        private:
          type: boolean
          readOnly: true
          description: They have no public profile.
      required:
      - bot
      - private
      - username
    LoginRequest:
      type: object
      properties:
        cookie:
          type: boolean
          description: Put the token into an HttpOnly cookie, as the website does.
            Needs X-CSRFToken.
        username:
          type: string
          minLength: 1
          maxLength: 256
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      - username
    Loss:
      type: object
      description: The position before the losing move.
      properties:
        index:
          type: integer
          description: The losing move's place in the replay's moves.
        cell:
          allOf:
          - $ref: '#/components/schemas/Cell'
          description: The mine that was opened.
        board:
          type: array
          items:
            type: string
          description: As in a game.
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Hidden cells that were provably safe.
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Provable mines, flagged or not.
        text:
          type: string
          description: What went wrong.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: The simplest step missed. It may build on any of `mines`.
        mine_hint:
          oneOf:
          - $ref: '#/components/schemas/Hint'
          - type: 'null'
          description: The step that proved the mine, if one did and `hint` is another.
      required:
      - board
      - cell
      - hint
      - index
      - mine_hint
      - mines
      - safe
      - text
    LostRank:
      type: object
      description: A try at a daily that has become a `second_try`.
      properties:
        game:
          type: string
          format: uuid
        variant:
          type: string
        level:
          type: string
        daily:
          type: string
          format: date
        won:
          type: boolean
          description: False if it is still in play.
      required:
      - daily
      - game
      - level
      - variant
      - won
    Measure:
      enum:
      - bbbv_per_s
      - time
      type: string
    Measures:
      type: object
      description: |-
        As ms-toollib defines them, with t in seconds, B the board's 3BV and b the 3BV solved.

        A win solves all of B. What rests on 3BV is null in Tentaizu, Tessera and a carried-on game,
        and so is a ratio whose divisor is 0.
      properties:
        openings:
          type:
          - integer
          - 'null'
          description: Regions of zeros.
        islands:
          type:
          - integer
          - 'null'
          description: Regions of numbers that no opening shows.
        zini:
          type:
          - integer
          - 'null'
          description: Greedy ZiNi.
        reveals:
          type: integer
        flags:
          type: integer
          description: Moves that set or clear any mark.
        chords:
          type: integer
        wasted:
          type: integer
          description: Those of the three that were not effective.
        ioe:
          type:
          - number
          - 'null'
          format: double
          description: b / clicks
        throughput:
          type:
          - number
          - 'null'
          format: double
          description: b / effective clicks
        correctness:
          type:
          - number
          - 'null'
          format: double
          description: Effective clicks / clicks
        rqp:
          type:
          - number
          - 'null'
          format: double
          description: t² / b
        stnb:
          type:
          - number
          - 'null'
          format: double
          description: c·b / t^1.7 · √(b/B). Only at 8 × 8 with 10 mines, intermediate
            and expert.
        estimated_ms:
          type:
          - integer
          - 'null'
          description: t·B / b
      required:
      - chords
      - correctness
      - estimated_ms
      - flags
      - ioe
      - islands
      - openings
      - reveals
      - rqp
      - stnb
      - throughput
      - wasted
      - zini
    MoveRequest:
      type: object
      properties:
        action:
          allOf:
          - $ref: '#/components/schemas/Action'
          description: A mark sets the cell's state, and never toggles it.
        row:
          type: integer
          maximum: 99
          minimum: 0
        col:
          type: integer
          maximum: 99
          minimum: 0
        at_ms:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The client's own game clock. It only paces the replay.
      required:
      - action
      - col
      - row
    MyReport:
      type: object
      properties:
        state:
          allOf:
          - $ref: '#/components/schemas/ReportState'
          description: Once it is `reviewed`, reporting the win again does not bring
            it back to staff.
      required:
      - state
    MyRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/PublicPlayer'
        game:
          type: string
          format: uuid
        time_ms:
          type: integer
        bbbv:
          type: integer
        bbbv_per_s:
          type: number
          format: double
        nf:
          type: boolean
          description: No flag was placed.
        won_at:
          type: string
          format: date-time
        listed:
          type: boolean
          description: 'False for guests and barred players: the rank is where they
            would stand.'
      required:
      - bbbv
      - bbbv_per_s
      - game
      - listed
      - nf
      - player
      - rank
      - time_ms
      - won_at
    NewGameRequest:
      type: object
      description: |-
        One of four forms.

        - `variant` and `level`, with either `daily`, or `grade` and `standby`
        - classic with `level: "custom"`, `rows`, `cols` and `mines`
        - classic with `layout`
        - `puzzle` alone
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        level:
          $ref: '#/components/schemas/LevelName'
        grade:
          $ref: '#/components/schemas/Grade'
        daily:
          type: string
          minLength: 1
          description: '`today`, or a date such as 2027-01-31.'
          pattern: ^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$
        rows:
          type: integer
          maximum: 100
          minimum: 4
        cols:
          type: integer
          maximum: 100
          minimum: 4
        mines:
          type: integer
          maximum: 9991
          minimum: 1
          description: At most rows × cols − 9.
        layout:
          type: array
          items:
            type: string
            minLength: 1
          description: 'One string a row: `*` a mine, `.` safe. Played as given.'
        puzzle:
          type: string
          format: uuid
          description: From a finished game's result, or a collection.
        standby:
          type: boolean
          description: Deal the next game in advance. It is in no list or statistic
            until it is touched, and until then asking again gives the same one.
    NewPersonalToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
        scope:
          $ref: '#/components/schemas/AnyScope'
        prefix:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        token:
          type: string
          readOnly: true
          description: Shown only this once.
      required:
      - created_at
      - id
      - name
      - prefix
      - scope
      - token
    NewRaceRequest:
      type: object
      description: 'The kind of board to race on: any that is proved, so not classic.'
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        level:
          $ref: '#/components/schemas/LevelName'
        grade:
          allOf:
          - $ref: '#/components/schemas/Grade'
          description: By default, the level's.
      required:
      - level
      - variant
    'Null':
      type: 'null'
    Objection:
      type: object
      description: Why the opposite of a lesson's answer fails on one cell.
      properties:
        cell:
          $ref: '#/components/schemas/Cell'
        text:
          type: string
        followed:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
          description: The clues that the mistake leads through.
        broken:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
          description: The clues that then cannot be met.
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
      required:
      - broken
      - cell
      - followed
      - tags
      - text
    OpenDaily:
      type: object
      description: 'With `daily_open`: the daily to win first.'
      properties:
        date:
          type: string
          format: date
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
      required:
      - date
      - level
      - variant
    PaginatedGameList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedPersonalTokenList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/PersonalToken'
    PaginatedPublicGameList:
      type: object
      required:
      - next
      - previous
      - results
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/PublicGame'
    Pause:
      type: object
      properties:
        index:
          type: integer
          description: The move that ended it.
        ms:
          type: integer
        technique:
          description: What the position called for.
          oneOf:
          - $ref: '#/components/schemas/Technique'
          - $ref: '#/components/schemas/Null'
        title:
          type:
          - string
          - 'null'
      required:
      - index
      - ms
      - technique
      - title
    PendingReview:
      type: object
      properties:
        retry_after:
          type: integer
          description: Seconds to wait, as in Retry-After.
      required:
      - retry_after
    Period:
      enum:
      - day
      - week
      - month
      - all
      type: string
    PersonalToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
        scope:
          $ref: '#/components/schemas/AnyScope'
        prefix:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - name
      - prefix
      - scope
    PersonalTokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        scope:
          allOf:
          - $ref: '#/components/schemas/Scope'
          description: '`read` allows only GET; `full` by default.'
        password:
          type: string
          minLength: 1
          description: The account's.
          maxLength: 256
      required:
      - name
      - password
    Ping:
      type: object
      properties:
        time:
          type: string
          format: date-time
      required:
      - time
    PlacedBoard:
      type: object
      properties:
        puzzle:
          type: string
          format: uuid
        title:
          type: string
        sentence:
          type: string
      required:
      - puzzle
      - sentence
      - title
    Placing:
      type: object
      properties:
        rank:
          type: integer
          description: This game's, among the other players' bests.
        best_rank:
          type: integer
          description: That of the caller's best in this ranking.
        out_of:
          type: integer
          description: The listed players, and the caller.
        listed:
          type: boolean
          description: False for guests and barred players.
      required:
      - best_rank
      - listed
      - out_of
      - rank
    Player:
      type: object
      properties:
        username:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        barred:
          type: boolean
          description: Left out of the rankings.
        email:
          type: string
          readOnly: true
          description: Empty when none was given, and for a read-only token.
        email_confirmed:
          type: boolean
          readOnly: true
          description: Whether `email` can be used to reset the password.
      required:
      - barred
      - bot
      - email
      - email_confirmed
      - guest
      - username
    PlayerGroup:
      enum:
      - humans
      - bots
      type: string
    PlayerMatches:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedPlayer'
          description: The first 20.
      required:
      - results
    PlayerProgress:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Score'
          description: The best of each of the last 30 periods that has a ranked win,
            oldest first.
      required:
      - results
    Practice:
      type: object
      properties:
        boards:
          type: array
          items:
            $ref: '#/components/schemas/PracticeBoard'
          description: At least one, and at most `count`.
      required:
      - boards
    PracticeBoard:
      type: object
      description: A board as the `generate` command prints it.
      properties:
        layout:
          type: array
          items:
            type: string
          description: '`*` a mine, `.` safe, `#` no cell.'
        start:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
        clues:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells that are open from the start.
        grade:
          $ref: '#/components/schemas/AnyGrade'
        bbbv:
          type: integer
        stalls:
          type: integer
          description: The hard ones included.
        hard_stalls:
          type: integer
        shape:
          allOf:
          - $ref: '#/components/schemas/Shape'
          description: In Tessera.
        blanks:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: In Tessera.
      required:
      - bbbv
      - clues
      - grade
      - hard_stalls
      - layout
      - stalls
      - start
    PracticeOrderRequest:
      type: object
      description: Names a kind of proved board. Its validated data has that as `kind`.
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        level:
          $ref: '#/components/schemas/LevelName'
        grade:
          allOf:
          - $ref: '#/components/schemas/Grade'
          description: By default, the level's.
        count:
          type: integer
          maximum: 20
          minimum: 1
          default: 1
      required:
      - level
      - variant
    Privacy:
      type: object
      description: The same in a request and in an answer.
      properties:
        private:
          type: boolean
          description: Hide the profile. Ranked wins stay listed.
      required:
      - private
    PrivacyRequest:
      type: object
      description: The same in a request and in an answer.
      properties:
        private:
          type: boolean
          description: Hide the profile. Ranked wins stay listed.
      required:
      - private
    Problem:
      type: object
      description: An RFC 9457 problem document.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, and meant for programs.
        detail:
          type: string
          description: The cause, meant for people.
        progress:
          $ref: '#/components/schemas/ShelfProgress'
        daily:
          $ref: '#/components/schemas/OpenDaily'
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'Messages by field. A nested field has a dotted name: `moves.3.row`.'
      required:
      - code
      - detail
      - status
      - title
      - type
    Profile:
      type: object
      properties:
        username:
          type: string
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        bot:
          type: boolean
        joined_at:
          type: string
          format: date-time
        private:
          type: boolean
          description: If so, only its owner gets this answer.
        following:
          type: boolean
          description: Whether the caller follows this player.
        streak:
          $ref: '#/components/schemas/PublicStreak'
        bests:
          type: array
          items:
            $ref: '#/components/schemas/KindBests'
          description: Each kind of board with a ranked win.
      required:
      - bests
      - bot
      - following
      - joined_at
      - private
      - streak
      - url
      - username
    ProgressPoint:
      type: object
      description: One ranked win, or a run of them once there are many.
      properties:
        won_at:
          type: string
          format: date-time
          description: Of the last in the run.
        wins:
          type: integer
        mean_time_ms:
          type: integer
        best_time_ms:
          type: integer
        mean_bbbv_per_s:
          type: number
          format: double
        best_bbbv_per_s:
          type: number
          format: double
      required:
      - best_bbbv_per_s
      - best_time_ms
      - mean_bbbv_per_s
      - mean_time_ms
      - wins
      - won_at
    PublicGame:
      type: object
      description: A finished game in brief. `games/{id}/` has the rest.
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        status:
          $ref: '#/components/schemas/AnyGameStatus'
        daily:
          type:
          - string
          - 'null'
          format: date
        ranked:
          type: boolean
        unranked_reason:
          type:
          - string
          - 'null'
          readOnly: true
          description: As in `games/{id}/`.
        time_ms:
          type: integer
        bbbv_per_s:
          type: number
          format: double
        finished_at:
          type: string
          format: date-time
      required:
      - bbbv_per_s
      - daily
      - finished_at
      - grade
      - id
      - level
      - ranked
      - status
      - time_ms
      - unranked_reason
      - url
      - variant
    PublicPlayer:
      type: object
      properties:
        username:
          type: string
      required:
      - username
    PublicStreak:
      type: object
      description: Days in a row on which a daily was won, at any try, before it closed.
      properties:
        current:
          type: integer
        longest:
          type: integer
      required:
      - current
      - longest
    Race:
      type: object
      properties:
        id:
          type: string
          format: uuid
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          $ref: '#/components/schemas/AnyGrade'
        status:
          $ref: '#/components/schemas/RaceStatus'
        now:
          type: string
          format: date-time
          description: The server's time, to count down by.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The caller's; null until it runs.
        players:
          type: array
          items:
            $ref: '#/components/schemas/Racer'
          description: In the order of joining.
        rematch:
          type:
          - string
          - 'null'
          format: uuid
          description: The race that follows this one.
      required:
      - game
      - grade
      - id
      - level
      - now
      - players
      - rematch
      - starts_at
      - status
      - variant
    RaceStatus:
      type: string
      description: 'Known values, to which more may be added: waiting, countdown,
        running, finished.'
      x-extensible-enum:
      - waiting
      - countdown
      - running
      - finished
    Racer:
      type: object
      properties:
        username:
          type: string
        status:
          allOf:
          - $ref: '#/components/schemas/AnyGameStatus'
          description: '`ready` until the race runs.'
        progress:
          type: number
          format: double
          description: 'From 0 to 1: the safe cells that are open or, in Tentaizu,
            the flags placed.'
        time_ms:
          type:
          - integer
          - 'null'
          description: Of a win, from `starts_at`.
        place:
          type:
          - integer
          - 'null'
          description: A winner's at once, and everyone's at the finish.
        host:
          type: boolean
          description: May start the race.
        away:
          type: boolean
          description: Has neither polled nor moved for a while.
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: Null until the race has finished.
      required:
      - away
      - game
      - host
      - place
      - progress
      - status
      - time_ms
      - username
    Ranking:
      type: object
      description: The ranking that was asked for, with every default filled in.
      properties:
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        daily:
          type:
          - string
          - 'null'
          format: date
        period:
          oneOf:
          - $ref: '#/components/schemas/Period'
          - $ref: '#/components/schemas/Null'
        first_day:
          type:
          - string
          - 'null'
          format: date
        last_day:
          type:
          - string
          - 'null'
          format: date
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
        closed:
          type: boolean
        order:
          $ref: '#/components/schemas/Measure'
        players:
          $ref: '#/components/schemas/PlayerGroup'
        nf:
          type: boolean
      required:
      - closed
      - closes_at
      - daily
      - first_day
      - grade
      - last_day
      - level
      - nf
      - order
      - period
      - players
      - url
      - variant
    Reason:
      type: object
      description: 'A constraint that a hint uses: `cells` hold exactly `mines` mines.'
      properties:
        kind:
          $ref: '#/components/schemas/ReasonKind'
        cell:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
          description: Where the number is.
        line:
          type:
          - integer
          - 'null'
          description: Which row or column, from 0.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The undecided cells that it counts.
        mines:
          type: integer
          description: Its count, less the proved flags.
        side:
          description: In a step that compares two sides, which one it is on.
          oneOf:
          - $ref: '#/components/schemas/Side'
          - $ref: '#/components/schemas/Null'
        group:
          type:
          - integer
          - 'null'
          description: For a `line` or a `colour`, its index in the shape's `groups`.
      required:
      - cell
      - cells
      - group
      - kind
      - line
      - mines
      - side
    ReasonKind:
      type: string
      description: 'Known values, to which more may be added: number, row, column,
        total, line, colour.'
      x-extensible-enum:
      - number
      - row
      - column
      - total
      - line
      - colour
    RecordedMove:
      type: object
      description: A move that was made.
      properties:
        row:
          type: integer
        col:
          type: integer
        action:
          $ref: '#/components/schemas/Action'
        at_ms:
          type: integer
          description: Since the clock started; never decreases.
      required:
      - action
      - at_ms
      - col
      - row
    RegisterRequest:
      type: object
      properties:
        cookie:
          type: boolean
          description: Put the token into an HttpOnly cookie, as the website does.
            Needs X-CSRFToken.
        username:
          type: string
          minLength: 2
          maxLength: 32
        password:
          type: string
          minLength: 1
          description: At least 8 characters, not all digits, and not a common password.
          maxLength: 256
        email:
          description: For password resets, once confirmed.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        bot:
          type: boolean
          description: Ranked apart. Cannot be changed.
      required:
      - password
      - username
    Replay:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        first_board:
          type: array
          items:
            type: string
          description: Before any move. Apply each move's `changes` to it in turn.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReplayMove'
      required:
      - first_board
      - game
      - moves
    ReplayMove:
      type: object
      description: A move and what it did.
      properties:
        row:
          type: integer
        col:
          type: integer
        action:
          $ref: '#/components/schemas/Action'
        at_ms:
          type: integer
          description: Since the clock started; never decreases.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - action
      - at_ms
      - changes
      - col
      - row
    ReportRequest:
      type: object
      properties:
        reason:
          type: string
          default: ''
          description: For staff to read.
          maxLength: 500
    ReportState:
      type: string
      description: 'Known values, to which more may be added: none, waiting, reviewed.'
      x-extensible-enum:
      - none
      - waiting
      - reviewed
    ResetLinkRequest:
      type: object
      properties:
        uid:
          type: string
          minLength: 1
          maxLength: 32
        token:
          type: string
          minLength: 1
          maxLength: 128
      required:
      - token
      - uid
    ResetRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
    Result:
      type: object
      properties:
        time_ms:
          type: integer
        bbbv:
          type: integer
          description: The board's 3BV.
        bbbv_solved:
          type: integer
          description: The part of it that was opened.
        bbbv_per_s:
          type: number
          format: double
        clicks:
          type: integer
        efficiency:
          type: number
          format: double
          description: Credited 3BV, the whole board's for a win, over clicks; 1 is
            100%.
        nf:
          type: boolean
          description: No flag was placed.
        stalls:
          type:
          - integer
          - 'null'
          description: How often the board leaves no easy step. Null if not known.
        hard_stalls:
          type:
          - integer
          - 'null'
          description: Those of `stalls` that leave no medium step either.
        par_ms:
          type:
          - integer
          - 'null'
          description: An estimate of a good player's time. Null if no mine was laid.
        finished_at:
          type: string
          format: date-time
        layout:
          type:
          - array
          - 'null'
          items:
            type: string
          description: '`*` a mine, `.` safe, `#` no cell. Null while withheld, or
            if none were laid.'
        puzzle:
          type:
          - string
          - 'null'
          format: uuid
          description: Lets anyone play this board. Null when `layout` is.
      required:
      - bbbv
      - bbbv_per_s
      - bbbv_solved
      - clicks
      - efficiency
      - finished_at
      - hard_stalls
      - layout
      - nf
      - par_ms
      - puzzle
      - stalls
      - time_ms
    Review:
      type: object
      properties:
        summary:
          type: string
        complete:
          type: boolean
          description: False if some verdict is `unknown`.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/JudgedMove'
          description: 'Each reveal and chord that opened a cell. Tentaizu: each flag
            and safe mark.'
        loss:
          oneOf:
          - $ref: '#/components/schemas/Loss'
          - type: 'null'
        time:
          $ref: '#/components/schemas/TimeSpent'
      required:
      - complete
      - loss
      - moves
      - summary
      - time
    Scope:
      enum:
      - full
      - read
      type: string
    Score:
      type: object
      description: A ranked win.
      properties:
        game:
          type: string
          format: uuid
        time_ms:
          type: integer
        bbbv:
          type: integer
        bbbv_per_s:
          type: number
          format: double
        nf:
          type: boolean
          description: No flag was placed.
        won_at:
          type: string
          format: date-time
      required:
      - bbbv
      - bbbv_per_s
      - game
      - nf
      - time_ms
      - won_at
    Session:
      type: object
      properties:
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        csrf_token:
          type: string
          description: Send it as X-CSRFToken when using the cookie.
        sends_mail:
          type: boolean
          description: If false, a reset link is left with the operator instead of
            being mailed.
      required:
      - csrf_token
      - player
      - sends_mail
    Shape:
      type: object
      properties:
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
      required:
      - cells
      - groups
    ShelfProgress:
      type: object
      description: With `pool_empty`, for a kind of board that takes seconds to make.
      properties:
        making:
          type: boolean
          description: A worker is on a board of this kind.
        ahead:
          type: integer
          description: Boards of other kinds that come first.
        elapsed_ms:
          type: integer
          description: Since it began, or else was first asked for.
        typical_ms:
          type:
          - integer
          - 'null'
          description: What the last one took.
      required:
      - ahead
      - elapsed_ms
      - making
      - typical_ms
    Side:
      type: string
      description: 'Known values, to which more may be added: first, second.'
      x-extensible-enum:
      - first
      - second
    Solve:
      type: object
      properties:
        clean:
          type: boolean
          description: No slip, hint or guess.
        slips:
          type: integer
        hinted:
          type: boolean
        guesses:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          readOnly: true
          description: Up to 100 cells opened, or won with as flags, while not provable.
      required:
      - clean
      - guesses
      - hinted
      - slips
    Stats:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        daily_streak:
          $ref: '#/components/schemas/DailyStreak'
        kinds:
          type: array
          items:
            $ref: '#/components/schemas/KindStats'
          description: Each variant, level and grade played.
      required:
      - daily_streak
      - kinds
      - played
      - won
    Tag:
      type: object
      description: A letter to draw on a cell or a line of a shaped board. The prose
        names it by that.
      properties:
        text:
          type: string
        cell:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
        group:
          type:
          - integer
          - 'null'
          description: An index in the shape's `groups`.
      required:
      - cell
      - group
      - text
    Technique:
      type: string
      description: 'Known values, to which more may be added: first_move, satisfied_number,
        full_number, empty_line, full_line, one_one, one_two, one_two_one, one_two_two_one,
        number_pair, number_against_line, subtraction, mine_count, case_analysis,
        guess, none_found, empty_colour, full_colour, number_against_colour, total_pair.'
      x-extensible-enum:
      - first_move
      - satisfied_number
      - full_number
      - empty_line
      - full_line
      - one_one
      - one_two
      - one_two_one
      - one_two_two_one
      - number_pair
      - number_against_line
      - subtraction
      - mine_count
      - case_analysis
      - guess
      - none_found
      - empty_colour
      - full_colour
      - number_against_colour
      - total_pair
    Tile:
      type: object
      description: A cell, with its place in the drawing.
      properties:
        row:
          type: integer
        col:
          type: integer
        outline:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
            maxItems: 2
            minItems: 2
          description: Its corners as [x, y], with y down.
        neighbours:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells that its number counts.
      required:
      - col
      - neighbours
      - outline
      - row
    TimeSpent:
      type: object
      description: The time before each move, summed by what the move was.
      properties:
        proved_ms:
          type: integer
        guessing_ms:
          type: integer
        unknown_ms:
          type: integer
          description: Moves whose verdict is `unknown`.
        marking_ms:
          type: integer
          description: Marks that have no verdict.
        wasted_ms:
          type: integer
          description: Moves that changed nothing.
        pauses:
          type: array
          items:
            $ref: '#/components/schemas/Pause'
          description: The longest, longest first.
      required:
      - guessing_ms
      - marking_ms
      - pauses
      - proved_ms
      - unknown_ms
      - wasted_ms
    UnrankedReason:
      type: string
      description: 'Known values, to which more may be added: custom, own_layout,
        shared, past_daily, second_try, hint, not_won, after_close, low_bbbv, held,
        rejected, voided, paused, carried_on, race, collection, clock_stepped.'
      x-extensible-enum:
      - custom
      - own_layout
      - shared
      - past_daily
      - second_try
      - hint
      - not_won
      - after_close
      - low_bbbv
      - held
      - rejected
      - voided
      - paused
      - carried_on
      - race
      - collection
      - clock_stepped
    Upload:
      type: object
      properties:
        tried:
          type: boolean
          description: The caller has moved, taken a hint or given up.
        won:
          type: boolean
        clean:
          type: boolean
          description: 'Won with no slip, hint or guess: it has its star.'
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The caller's last game, if unfinished.
        last_game:
          type:
          - string
          - 'null'
          format: uuid
          description: The same, finished or not.
        slipped:
          type: boolean
          description: That game was lost, and can be carried on.
        title:
          type: string
          default: ''
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        created_at:
          type: string
          format: date-time
      required:
      - clean
      - created_at
      - game
      - last_game
      - slipped
      - tried
      - variant
      - won
    Variant:
      type: object
      properties:
        name:
          $ref: '#/components/schemas/AnyVariantName'
        title:
          type: string
        summary:
          type: string
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
        grades:
          type: array
          items:
            $ref: '#/components/schemas/AnyGrade'
          description: Those of any of its levels.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        mark_cycle:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: The marks that a secondary click steps through before `clear`.
        guaranteed:
          type: boolean
          description: Its boards never need a guess.
        line_totals:
          type: boolean
        shaped:
          type: boolean
          description: 'Its cells are polygons: see a game''s `shape/`.'
        flags_win:
          type: boolean
          description: Flags on exactly the mines win.
        ranked_by:
          $ref: '#/components/schemas/Measure'
        custom:
          oneOf:
          - $ref: '#/components/schemas/CustomLimits'
          - type: 'null'
      required:
      - actions
      - custom
      - flags_win
      - grades
      - guaranteed
      - levels
      - line_totals
      - mark_cycle
      - name
      - ranked_by
      - shaped
      - summary
      - title
    VariantName:
      enum:
      - tametsi
      - noguess
      - classic
      - tentaizu
      - tessera
      type: string
    Verdict:
      enum:
      - proved
      - needless_guess
      - forced_guess
      - unknown
      type: string
  securitySchemes:
    cookie:
      type: apiKey
      in: cookie
      name: surefoot_token
      description: For the website. Unsafe methods also need the X-CSRFToken header.
    token:
      type: http
      scheme: bearer
  links:
    get_game:
      operationId: get_game
      parameters:
        id: $response.body#/id
    carry_on:
      operationId: carry_on
      parameters:
        id: $response.body#/id
    get_game_collection:
      operationId: get_game_collection
      parameters:
        id: $response.body#/id
    get_evf:
      operationId: get_evf
      parameters:
        id: $response.body#/id
    take_hint:
      operationId: take_hint
      parameters:
        id: $response.body#/id
    get_mbf:
      operationId: get_mbf
      parameters:
        id: $response.body#/id
    get_measures:
      operationId: get_measures
      parameters:
        id: $response.body#/id
    make_moves:
      operationId: make_moves
      parameters:
        id: $response.body#/id
      requestBody:
        seq: $response.body#/seq
    pause_game:
      operationId: pause_game
      parameters:
        id: $response.body#/id
    get_game_png:
      operationId: get_game_png
      parameters:
        id: $response.body#/id
    get_game_svg:
      operationId: get_game_svg
      parameters:
        id: $response.body#/id
    get_puz:
      operationId: get_puz
      parameters:
        id: $response.body#/id
    get_replay:
      operationId: get_replay
      parameters:
        id: $response.body#/id
    get_my_report:
      operationId: get_my_report
      parameters:
        id: $response.body#/id
    report_game:
      operationId: report_game
      parameters:
        id: $response.body#/id
    resign_game:
      operationId: resign_game
      parameters:
        id: $response.body#/id
    resume_game:
      operationId: resume_game
      parameters:
        id: $response.body#/id
    get_review:
      operationId: get_review
      parameters:
        id: $response.body#/id
    get_shape:
      operationId: get_shape
      parameters:
        id: $response.body#/id
    get_solve:
      operationId: get_solve
      parameters:
        id: $response.body#/id
    get_game_standing:
      operationId: get_game_standing
      parameters:
        id: $response.body#/id
tags:
- name: auth
  description: Getting a token. Start with a guest.
- name: games
  description: Starting, playing and replaying games.
- name: coach
  description: Hints, reviews and lessons.
- name: dailies
  description: The boards that everyone plays on the same day.
- name: leaderboards
  description: Each player's best win, ranked.
- name: collections
  description: Fixed boards in order, such as the campaign.
- name: players
  description: Public profiles.
- name: races
  description: Several players on one board, from one countdown.
- name: me
  description: The caller's account, tokens, statistics and data.
- name: service
