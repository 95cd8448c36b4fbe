openapi: 3.1.0
info:
  title: Surefoot API
  version: 1.0.0
  description: 'Minesweeper that never needs a guess. The server holds the mines and
    the clock: a client sends moves and gets back what is now visible.'
paths:
  /api/v1/analysis/:
    post:
      operationId: analyse_position
      description: |-
        What a position proves, its simplest step, and each hidden cell's odds.

        An open daily is refused, and so is the caller's own ranked game or race in play.
      parameters:
      - in: query
        name: turned
        schema:
          type: boolean
          default: false
        description: The client draws rows as columns, so the prose should too. Cells
          do not change.
      tags:
      - training
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
            example:
              board:
              - '....'
              - '....'
              - '1211'
              - '0000'
              mines: 3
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
                $ref: '#/components/schemas/Analysis'
              example:
                safe:
                - row: 1
                  col: 1
                - row: 1
                  col: 3
                mines:
                - row: 1
                  col: 0
                - row: 1
                  col: 2
                odds:
                - - 0.25
                  - 0.25
                  - 0.25
                  - 0.25
                - - 1.0
                  - 0.0
                  - 1.0
                  - 0.0
                - - null
                  - null
                  - null
                  - null
                - - null
                  - null
                  - null
                  - null
                exact: true
                complete: true
                hint:
                  technique: one_two_one
                  look: Look at the three lit numbers near row 3, column 1.
                  text: The lit numbers read 1-2-1. Each 1 allows only one mine in
                    the cells it shares with the 2, so the 2's two outer cells are
                    mines. That satisfies all three, so their other 2 cells are safe.
                  steps:
                  - text: The lit numbers read 1-2-1.
                    reasons:
                    - kind: number
                      cell:
                        row: 2
                        col: 0
                      line: null
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 1
                      side: null
                      group: null
                    - kind: number
                      cell:
                        row: 2
                        col: 1
                      line: null
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 2
                      side: null
                      group: null
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                    safe: []
                    mines: []
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  - text: Each 1 allows only one mine in the cells it shares with
                      the 2, so the 2's two outer cells are mines.
                    reasons:
                    - kind: number
                      cell:
                        row: 2
                        col: 0
                      line: null
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 1
                      side: null
                      group: null
                    - kind: number
                      cell:
                        row: 2
                        col: 1
                      line: null
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 2
                      side: null
                      group: null
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 2
                    safe: []
                    mines:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 2
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  safe:
                  - row: 1
                    col: 1
                  - row: 1
                    col: 3
                  mines:
                  - row: 1
                    col: 0
                  - row: 1
                    col: 2
                  wrong_flags: []
                  wrong_safe_marks: []
                  reasons:
                  - kind: number
                    cell:
                      row: 2
                      col: 0
                    line: null
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                    mines: 1
                    side: null
                    group: null
                  - kind: number
                    cell:
                      row: 2
                      col: 1
                    line: null
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                    mines: 2
                    side: null
                    group: null
                  guess: null
                  tags: []
                  title: 1-2-1
          description: OK
        '400':
          description: '`parse_error`, `invalid`, `impossible_position`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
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
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
        '403':
          description: '`csrf_failed`, `read_only_token`, `game_in_play`, `daily_open`,
            `race_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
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
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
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
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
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
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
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
                code: impossible_position
                detail: No layout of mines fits this position.
                clash:
                - kind: total
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: null
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/analysis/read/:
    post:
      operationId: read_position
      description: Read a position from rows of text or a JSMinesweeper .mine file,
        which is the body.
      tags:
      - training
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypedPosition'
              example:
                board:
                - '....'
                - '....'
                - '1211'
                - '0000'
                mines: 3
          description: OK
        '400':
          description: '`parse_error`, `invalid`, `unreadable_board`'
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
                token: sf_NQ-g2YxHjYv4iWRqlWc3qz2fKfT8iohWmj-h9prtdNU
                player:
                  username: guest-CalmSparrow42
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
                token: sf_I5XtSVp9rMSfu928ix6AsZqh4RAo603LLxP3pLJL4Ag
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
                token: sf_D6H_thQvHW9zczgzAD4J7VP7kPVWKKPrVyKos-wBOzI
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
              token: do01c2-849db28298592f0cd2a8b5739c2e851e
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
              token: do01c2-849db28298592f0cd2a8b5739c2e851e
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
                csrf_token: PFfmvmluDO4kOjRUm8SK4WJy7HVgIxQXA0rHDeWITI9lHP33shPZptgqnBIMz0CW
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
              - url: /campaign/campaign
                slug: campaign
                title: Campaign
                description: Boards that bring in one idea at a time. No clock, no
                  ranking and no guessing.
                count: 60
                won: 0
                cover: 1955c1bb-71d4-4fe4-8070-53c2acf0c51b
                stars: 0
                first_tries: 0
              - url: /campaign/corners
                slug: corners
                title: Corners
                description: ''
                count: 1
                won: 0
                cover: 3749d879-0f8b-46df-a236-60ff36cc79cc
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
                url: /campaign/corners
                slug: corners
                title: Corners
                description: ''
                count: 1
                won: 0
                cover: 3749d879-0f8b-46df-a236-60ff36cc79cc
                stars: 0
                first_tries: 0
                boards:
                - tried: false
                  won: false
                  clean: false
                  game: null
                  last_game: null
                  slipped: false
                  puzzle: 3749d879-0f8b-46df-a236-60ff36cc79cc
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
                  url: /play/tametsi/beginner?daily=2027-03-10
                  par_ms: 7000
                  total: 1
                  standing:
                    status: won
                    tries: 1
                    game: 94ff9b79-2e12-44eb-9db6-154fc76f852d
                    time_ms: 12345
                    bbbv_per_s: 0.7290400972053463
                    unranked_reason: null
                  placing:
                    rank: 1
                    best_rank: 1
                    out_of: 1
                    listed: true
                - variant: tametsi
                  level: intermediate
                  grade: medium
                  url: /play/tametsi/intermediate?daily=2027-03-10
                  par_ms: 62000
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
                      game: 94ff9b79-2e12-44eb-9db6-154fc76f852d
                      time_ms: 12345
                      bbbv_per_s: 0.7290400972053463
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
  /api/v1/designs/:
    get:
      operationId: list_designs
      description: 'The gallery: published designs, without their mines.'
      parameters:
      - in: query
        name: author
        schema:
          type: string
          default: ''
          maxLength: 60
      - in: query
        name: featured
        schema:
          type: boolean
          default: false
        description: Only those that staff chose.
      - in: query
        name: order
        schema:
          $ref: '#/components/schemas/Order'
      - in: query
        name: page
        schema:
          type: integer
          maximum: 10000
          minimum: 1
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 24
      - in: query
        name: search
        schema:
          type: string
          default: ''
          maxLength: 60
        description: In titles and names.
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DesignPage'
              example:
                next: http://localhost/api/v1/designs/?page=2&page_size=1
                previous: null
                results:
                - id: d378942f-f8a0-4927-8aa0-e8bfc4472293
                  url: /designs/d378942f-f8a0-4927-8aa0-e8bfc4472293
                  title: ''
                  author: sapper
                  official: false
                  private: false
                  mine: true
                  cells: 25
                  grade: easy
                  stalls: 0
                  hard_stalls: 0
                  puzzle: 040b1177-5fbf-4c98-b37b-37b949624237
                  published_at: '2027-03-10T12:00:00.949153Z'
                  updated_at: '2027-03-10T12:00:00.819707Z'
                  featured: false
                  hidden: false
                  solves: 0
                  solved: false
                  likes: 0
                  liked: false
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
      operationId: create_design
      description: Keep a new draft, and judge it. It is private, and need have no
        mines yet.
      tags:
      - designs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DraftRequest'
            example:
              title: Corner
              board:
                shape:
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
                    - row: 1
                      col: 1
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
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                  - row: 1
                    col: 0
                    outline:
                    - - 0
                      - 1
                    - - 1
                      - 1
                    - - 1
                      - 2
                    - - 0
                      - 2
                    neighbours:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    - row: 1
                      col: 1
                  - row: 1
                    col: 1
                    outline:
                    - - 1
                      - 1
                    - - 2
                      - 1
                    - - 2
                      - 2
                    - - 1
                      - 2
                    neighbours:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    - row: 1
                      col: 0
                  groups:
                  - kind: colour
                    name: red
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: 1
                    label_at: null
                  - kind: colour
                    name: blue
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                    mines: 0
                    label_at: null
                layout:
                - .*
                - ..
                blanks: []
                clues:
                - row: 0
                  col: 0
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: 980284ca-7520-4155-8e1e-e4db09dfc8ef
                url: /workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef
                title: Corner
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.737442Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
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
        '409':
          description: '`too_many_designs`'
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
          description: '`throttled`, `storage_full`'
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
  /api/v1/designs/{id}/:
    get:
      operationId: get_design
      description: A published design, or one of the caller's own. Only its author
        gets its board.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: 980284ca-7520-4155-8e1e-e4db09dfc8ef
                url: /workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef
                title: Corner
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.750264Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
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
    put:
      operationId: save_design
      description: Replace a draft, and judge it. A change to its board cancels its
        finishing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangedDraftRequest'
            example:
              title: Corner
              board:
                shape:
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
                    - row: 1
                      col: 1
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
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                  - row: 1
                    col: 0
                    outline:
                    - - 0
                      - 1
                    - - 1
                      - 1
                    - - 1
                      - 2
                    - - 0
                      - 2
                    neighbours:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    - row: 1
                      col: 1
                  - row: 1
                    col: 1
                    outline:
                    - - 1
                      - 1
                    - - 2
                      - 1
                    - - 2
                      - 2
                    - - 1
                      - 2
                    neighbours:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    - row: 1
                      col: 0
                  groups:
                  - kind: colour
                    name: red
                    cells:
                    - row: 0
                      col: 0
                    - row: 0
                      col: 1
                    mines: 1
                    label_at: null
                  - kind: colour
                    name: blue
                    cells:
                    - row: 1
                      col: 0
                    - row: 1
                      col: 1
                    mines: 0
                    label_at: null
                layout:
                - .*
                - ..
                blanks: []
                clues:
                - row: 0
                  col: 0
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: 980284ca-7520-4155-8e1e-e4db09dfc8ef
                url: /workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef
                title: Corner
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.750264Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: 97eaaa21-11ff-428a-873a-a145d9dabf1b
                url: /workshop/97eaaa21-11ff-428a-873a-a145d9dabf1b
                title: Corner
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.960557Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
          description: A new draft, since the design is published.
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
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_draft`, `too_many_designs`'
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
          description: '`throttled`, `storage_full`'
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
      operationId: delete_design
      description: Delete a design of the caller's, published or not. Others keep
        their games on it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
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
  /api/v1/designs/{id}/finish/:
    get:
      operationId: get_finishing
      description: How the finishing of a draft stands, without its board.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Finishing'
              example:
                finishing: true
                progress:
                  grade: easy
                  begun: false
                  ahead: 0
                  share: 0.0
                failure: null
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
      operationId: finish_design
      description: |-
        Have a worker make the draft a proved, deep board of that grade.

        Its cells, their colours and its locked cells stay as they are.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishRequest'
            example:
              grade: easy
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: d378942f-f8a0-4927-8aa0-e8bfc4472293
                url: /workshop/d378942f-f8a0-4927-8aa0-e8bfc4472293
                title: ''
                author: sapper
                official: false
                private: false
                mine: true
                cells: 25
                grade: null
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.786409Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: true
                progress:
                  grade: easy
                  begun: false
                  ahead: 0
                  share: 0.0
                failure: null
                board:
                  shape:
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
                  layout:
                  - '.....'
                  - '.....'
                  - '.....'
                  - '.....'
                  - '.....'
                  blanks: []
                  clues: []
                locked: []
                verdict:
                  solvable: false
                  needs_guess: false
                  grade: null
                  bbbv: 1
                  stalls: 0
                  hard_stalls: 0
                  rows: 5
                  cols: 5
                  mines: 0
                  start: null
                  clues: []
                  reason: A board needs at least one mine and one safe cell.
                  stuck: null
                  cells: 25
                revision: 2
          description: Accepted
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
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`already_finishing`, `cannot_finish`, `published`'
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
    delete:
      operationId: cancel_finishing
      description: Stop finishing the draft, which stays as it is.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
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
  /api/v1/designs/{id}/like/:
    put:
      operationId: like_design
      description: Like a published design. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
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
    delete:
      operationId: unlike_design
      description: Take a like back.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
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
  /api/v1/designs/{id}/picture.png:
    get:
      operationId: get_design_png
      description: The design's outline and colours, at the size of a link's preview.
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
      - designs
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
            image/png:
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
  /api/v1/designs/{id}/picture.svg:
    get:
      operationId: get_design_svg
      description: The design's outline and colours.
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
      - designs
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
            image/svg+xml:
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
  /api/v1/designs/{id}/play/:
    post:
      operationId: play_design
      description: Start an unranked game on a design. Nobody else can see a game
        on a draft.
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
      - designs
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
                id: cda20748-08b1-44d2-a372-5e8c12365122
                url: /play/game/cda20748-08b1-44d2-a372-5e8c12365122
                source: design
                variant: tessera
                level: custom
                grade: easy
                daily: null
                rows: 2
                cols: 2
                mines: 1
                mines_left: 1
                status: playing
                paused: false
                seq: 0
                elapsed_ms: 0
                board:
                - '1.'
                - ..
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: design
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.050953Z'
                result: null
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: cda20748-08b1-44d2-a372-5e8c12365122
                url: /play/game/cda20748-08b1-44d2-a372-5e8c12365122
                source: design
                variant: tessera
                level: custom
                grade: easy
                daily: null
                rows: 2
                cols: 2
                mines: 1
                mines_left: 1
                status: playing
                paused: false
                seq: 0
                elapsed_ms: 3
                board:
                - '1.'
                - ..
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: design
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:01.050953Z'
                result: null
          description: The game that this Idempotency-Key already started.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
          description: '`incomplete`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`, `storage_full`'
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
  /api/v1/designs/{id}/proof/:
    get:
      operationId: get_design_proof
      description: The solver's steps on a design of the caller's, as far as it gets.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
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
                  $ref: '#/components/schemas/ProofStep'
              example:
              - grade: easy
                reasons:
                - kind: colour
                  cell: null
                  line: null
                  cells:
                  - row: 0
                    col: 1
                  mines: 1
                  side: null
                  group: 0
                safe: []
                mines:
                - row: 0
                  col: 1
                opened: []
              - grade: easy
                reasons:
                - kind: colour
                  cell: null
                  line: null
                  cells:
                  - row: 1
                    col: 0
                  - row: 1
                    col: 1
                  mines: 0
                  side: null
                  group: 1
                safe:
                - row: 1
                  col: 0
                - row: 1
                  col: 1
                mines: []
                opened:
                - row: 1
                  col: 0
                - row: 1
                  col: 1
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
  /api/v1/designs/{id}/publish/:
    post:
      operationId: publish_design
      description: Put a draft in the gallery, if it is proved to need no guess. It
        then never changes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: d378942f-f8a0-4927-8aa0-e8bfc4472293
                url: /designs/d378942f-f8a0-4927-8aa0-e8bfc4472293
                title: ''
                author: sapper
                official: false
                private: false
                mine: true
                cells: 25
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: 040b1177-5fbf-4c98-b37b-37b949624237
                published_at: '2027-03-10T12:00:00.949153Z'
                updated_at: '2027-03-10T12:00:00.819707Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                    groups:
                    - kind: line
                      name: row 1
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 0
                      label_at:
                      - -0.38
                      - 0.5
                    - kind: line
                      name: row 2
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 1
                      label_at:
                      - -0.38
                      - 1.5
                  layout:
                  - '.....'
                  - '...*.'
                  - '*.*..'
                  - ..*.*
                  - ..*..
                  blanks:
                  - row: 0
                    col: 3
                  clues: []
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 11
                  stalls: 0
                  hard_stalls: 0
                  rows: 5
                  cols: 5
                  mines: 6
                  start: null
                  clues: []
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 25
                revision: 3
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
          description: '`needs_guess`, `already_known`, `stale_draft`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`, `storage_full`'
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
  /api/v1/designs/{id}/puz/:
    get:
      operationId: get_design_puz
      description: The design as a .puz file, for its author and for those who have
        solved it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/octet-stream:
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
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_solved`'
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
  /api/v1/designs/{id}/report/:
    post:
      operationId: report_design
      description: Ask staff to look at a published design. It is safe to send twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DesignReportRequest'
            example:
              reason: A rude picture.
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
        '404':
          description: '`not_found`'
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
          description: '`throttled`, `storage_full`'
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
  /api/v1/designs/{id}/sheet/:
    get:
      operationId: get_design_sheet
      description: |-
        The sheet on which to edit a design of the caller's.

        For one that fits on none, `tiling` is null and the cells are its own.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              example:
                tiling: squares
                size: small
                down: 0
                right: 0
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
                lines:
                - direction: row
                  degrees: 0
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                - direction: row
                  degrees: 0
                  cells:
                  - row: 1
                    col: 0
                  - row: 1
                    col: 1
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
  /api/v1/designs/sheet/:
    get:
      operationId: get_sheet
      description: An empty piece of a tiling.
      parameters:
      - in: query
        name: down
        schema:
          type: integer
          maximum: 1
          minimum: 0
          default: 0
        description: The tiling's row at which the sheet begins.
      - in: query
        name: right
        schema:
          type: integer
          maximum: 1
          minimum: 0
          default: 0
        description: Its column.
      - in: query
        name: size
        schema:
          $ref: '#/components/schemas/SheetSize'
      - in: query
        name: tiling
        schema:
          $ref: '#/components/schemas/Tiling'
      tags:
      - designs
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              example:
                tiling: squares
                size: small
                down: 0
                right: 0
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
                lines:
                - direction: row
                  degrees: 0
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 1
                - direction: row
                  degrees: 0
                  cells:
                  - row: 1
                    col: 0
                  - row: 1
                    col: 1
          description: OK
        '400':
          description: '`parse_error`, `invalid`'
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
  /api/v1/designs/upload/:
    post:
      operationId: upload_design
      description: Open a .puz level as a new draft. The body is the file.
      tags:
      - designs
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
                $ref: '#/components/schemas/Design'
              example:
                id: d378942f-f8a0-4927-8aa0-e8bfc4472293
                url: /workshop/d378942f-f8a0-4927-8aa0-e8bfc4472293
                title: ''
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.773351Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
                    cells:
                    - row: 0
                      col: 0
                      outline:
                      - - 0.0
                        - 0.0
                      - - 1.0
                        - 0.0
                      - - 1.0
                        - 1.0
                      - - 0.0
                        - 1.0
                      neighbours:
                      - row: 0
                        col: 1
                      - row: 1
                        col: 0
                    - row: 0
                      col: 1
                      outline:
                      - - 1.0
                        - 0.0
                      - - 2.0
                        - 0.0
                      - - 2.0
                        - 1.0
                      - - 1.0
                        - 1.0
                      neighbours:
                      - row: 0
                        col: 0
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
          description: Created
        '400':
          description: '`parse_error`, `invalid`, `unreadable_board`'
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
        '409':
          description: '`too_many_designs`'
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
          description: '`throttled`, `storage_full`'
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
  /api/v1/drills/:
    post:
      operationId: create_drill
      description: A drill near the caller's rating. One that they left unanswered
        then counts as wrong.
      tags:
      - training
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDrillRequest'
            example:
              variant: noguess
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenDrill'
              example:
                id: 9968f2b9-30e4-40da-923f-c374a37271e3
                variant: noguess
                rows: 8
                cols: 8
                mines: 14
                mines_left: 6
                board:
                - FFF11...
                - 23222...
                - 0002F3..
                - 0003F...
                - 0014F...
                - 001FF...
                - 1233....
                - '........'
                row_totals: null
                col_totals: null
                shape: null
                window: null
                mistake: null
                left_over: false
          description: A new drill.
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GivenDrill'
              example:
                id: 9968f2b9-30e4-40da-923f-c374a37271e3
                variant: noguess
                rows: 8
                cols: 8
                mines: 14
                mines_left: 6
                board:
                - FFF11...
                - 23222...
                - 0002F3..
                - 0003F...
                - 0014F...
                - 001FF...
                - 1233....
                - '........'
                row_totals: null
                col_totals: null
                shape: null
                window: null
                mistake: null
                left_over: false
          description: The unanswered one, resumed.
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
        '401':
          description: '`authentication_failed`, `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
        '403':
          description: '`csrf_failed`, `read_only_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
        '429':
          description: '`throttled`, `storage_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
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
                title: Service Unavailable
                status: 503
                code: pool_empty
                detail: 'No drill of this kind is ready. More are being made: ask
                  again soon.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/drills/{id}/answer/:
    post:
      operationId: answer_drill
      description: Name one provable cell. Answering again gives the first answer's
        result.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - training
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillAnswerRequest'
            example:
              action: reveal
              row: 6
              col: 4
        required: true
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillResult'
              example:
                correct: true
                answer:
                  action: reveal
                  row: 6
                  col: 4
                hint:
                  technique: one_two_two_one
                  look: Look at the four lit numbers near row 7, column 4.
                  text: Take away the known mines, and the lit 3-3-2-1 becomes 1-2-2-1.
                    Each 2 can share only one mine with the 1 next to it, so the two
                    middle cells are mines. That satisfies all four, so their other
                    4 cells are safe.
                  steps:
                  - text: Take away the known mines, and the lit 3-3-2-1 becomes 1-2-2-1.
                    reasons:
                    - kind: number
                      cell:
                        row: 6
                        col: 3
                      line: null
                      cells:
                      - row: 6
                        col: 4
                      - row: 7
                        col: 2
                      mines: 1
                      side: null
                      group: null
                    - kind: number
                      cell:
                        row: 6
                        col: 2
                      line: null
                      cells:
                      - row: 7
                        col: 1
                      - row: 7
                        col: 2
                      mines: 2
                      side: null
                      group: null
                    cells:
                    - row: 6
                      col: 4
                    - row: 7
                      col: 0
                    safe: []
                    mines: []
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  - text: Each 2 can share only one mine with the 1 next to it, so
                      the two middle cells are mines.
                    reasons:
                    - kind: number
                      cell:
                        row: 6
                        col: 3
                      line: null
                      cells:
                      - row: 6
                        col: 4
                      - row: 7
                        col: 2
                      mines: 1
                      side: null
                      group: null
                    - kind: number
                      cell:
                        row: 6
                        col: 2
                      line: null
                      cells:
                      - row: 7
                        col: 1
                      - row: 7
                        col: 2
                      mines: 2
                      side: null
                      group: null
                    cells:
                    - row: 7
                      col: 1
                    - row: 7
                      col: 2
                    safe: []
                    mines:
                    - row: 7
                      col: 1
                    - row: 7
                      col: 2
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  safe:
                  - row: 6
                    col: 4
                  - row: 7
                    col: 0
                  mines:
                  - row: 7
                    col: 1
                  - row: 7
                    col: 2
                  wrong_flags: []
                  wrong_safe_marks: []
                  reasons:
                  - kind: number
                    cell:
                      row: 6
                      col: 3
                    line: null
                    cells:
                    - row: 6
                      col: 4
                    - row: 7
                      col: 2
                    mines: 1
                    side: null
                    group: null
                  - kind: number
                    cell:
                      row: 6
                      col: 2
                    line: null
                    cells:
                    - row: 7
                      col: 1
                    - row: 7
                      col: 2
                    mines: 2
                    side: null
                    group: null
                  guess: null
                  tags: []
                  title: 1-2-2-1
                objection: null
                counterexample: null
                rating:
                  before: 1000
                  after: 1146
                mistake: null
                rush: null
          description: OK
        '400':
          description: '`parse_error`, `invalid`, `illegal_move`'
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
          description: '`rush_over`'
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
          description: '`throttled`, `storage_full`'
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
  /api/v1/drills/{id}/give-up/:
    post:
      operationId: give_up_drill
      description: See a drill's answer. It counts as wrong, unless it has been answered.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - training
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillResult'
              example:
                correct: false
                answer: null
                hint:
                  technique: one_one
                  look: Look at the two lit numbers near row 7, column 1.
                  text: The first 1 (row 7, column 1) needs 1 mine, in 2 cells that
                    the second 1 (row 7, column 2) also touches. The second 1 needs
                    just 1 mine too, so its other 3 cells are safe.
                  steps:
                  - text: The first 1 (row 7, column 1) needs 1 mine, in 2 cells that
                      the second 1 (row 7, column 2) also touches.
                    reasons:
                    - kind: number
                      cell:
                        row: 6
                        col: 0
                      line: null
                      cells:
                      - row: 7
                        col: 0
                      - row: 7
                        col: 1
                      mines: 1
                      side: first
                      group: null
                    - kind: number
                      cell:
                        row: 6
                        col: 1
                      line: null
                      cells:
                      - row: 5
                        col: 2
                      - row: 6
                        col: 2
                      mines: 1
                      side: second
                      group: null
                    cells:
                    - row: 7
                      col: 0
                    - row: 7
                      col: 1
                    safe: []
                    mines: []
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  - text: The second 1 needs just 1 mine too, so its other 3 cells
                      are safe.
                    reasons:
                    - kind: number
                      cell:
                        row: 6
                        col: 0
                      line: null
                      cells:
                      - row: 7
                        col: 0
                      - row: 7
                        col: 1
                      mines: 1
                      side: first
                      group: null
                    - kind: number
                      cell:
                        row: 6
                        col: 1
                      line: null
                      cells:
                      - row: 5
                        col: 2
                      - row: 6
                        col: 2
                      mines: 1
                      side: second
                      group: null
                    cells:
                    - row: 5
                      col: 2
                    - row: 6
                      col: 2
                    safe:
                    - row: 5
                      col: 2
                    - row: 6
                      col: 2
                    mines: []
                    supposed_safe: []
                    supposed_mines: []
                    broken: false
                  safe:
                  - row: 5
                    col: 2
                  - row: 6
                    col: 2
                  mines: []
                  wrong_flags: []
                  wrong_safe_marks: []
                  reasons:
                  - kind: number
                    cell:
                      row: 6
                      col: 0
                    line: null
                    cells:
                    - row: 7
                      col: 0
                    - row: 7
                      col: 1
                    mines: 1
                    side: first
                    group: null
                  - kind: number
                    cell:
                      row: 6
                      col: 1
                    line: null
                    cells:
                    - row: 5
                      col: 2
                    - row: 6
                      col: 2
                    mines: 1
                    side: second
                    group: null
                  guess: null
                  tags: []
                  title: 1-1
                objection: null
                counterexample: null
                rating:
                  before: 1023
                  after: 1023
                mistake: null
                rush:
                  id: a44b6d9b-b512-40fe-ab77-dc1e5d91f62d
                  score: 0
                  strikes: 1
                  time_left_ms: 179990
                  best: null
                  drill:
                    id: 8c555f32-d8db-4493-bb10-3e989d7388f3
                    variant: noguess
                    rows: 8
                    cols: 8
                    mines: 14
                    mines_left: 11
                    board:
                    - '...101FF'
                    - '...21222'
                    - '...2F100'
                    - '....2100'
                    - '....1111'
                    - '........'
                    - '........'
                    - '........'
                    row_totals: null
                    col_totals: null
                    shape: null
                    window: null
                    mistake: null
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
          description: '`rush_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`, `storage_full`'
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
  /api/v1/drills/techniques/:
    get:
      operationId: list_drill_techniques
      description: The techniques that have drills, simplest first.
      tags:
      - training
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/DrillTechnique'
              example:
              - technique: one_one
                variants:
                - noguess
                - tametsi
                - tessera
                rating: 850
                title: 1-1
              - technique: one_two_one
                variants:
                - noguess
                - tametsi
                rating: 950
                title: 1-2-1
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
              example:
                results:
                - id: '1'
                  kind: record
                  at: '2027-03-10T12:00:10.315024Z'
                  url: http://localhost/games/8d97e055-ef5c-4297-8689-1702de06ef58
                  picture: http://localhost/api/v1/games/8d97e055-ef5c-4297-8689-1702de06ef58/picture.png
                  variant: tametsi
                  level: beginner
                  grade: easy
                  date: null
                  title: null
                  players:
                  - username: grace
                    url: http://localhost/players/grace
                    place: 1
                    pacer: false
                    time_ms: 9876
                    bbbv_per_s: 1.3163223977318752
                cursor: '1'
                more: false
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
                next: http://localhost/api/v1/games/?cursor=cD0yMDI3LTAzLTEwKzEyJTNBMDAlM0EwMC4zNTA2MjYlMkIwMCUzQTAw&page_size=1
                previous: null
                results:
                - id: 94ff9b79-2e12-44eb-9db6-154fc76f852d
                  url: /games/94ff9b79-2e12-44eb-9db6-154fc76f852d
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
                  seq: 9
                  elapsed_ms: 12345
                  board:
                  - '000000011'
                  - '00000001.'
                  - '011100022'
                  - 12.10012.
                  - .211001.3
                  - '34321012.'
                  - '....10011'
                  - '233210000'
                  - '000000000'
                  ahead: null
                  start:
                    row: 0
                    col: 0
                  row_totals:
                  - 0
                  - 1
                  - 0
                  - 2
                  - 2
                  - 1
                  - 4
                  - 0
                  - 0
                  col_totals:
                  - 2
                  - 1
                  - 2
                  - 1
                  - 0
                  - 0
                  - 0
                  - 1
                  - 3
                  needs_guess: false
                  slips: 0
                  ranked: true
                  unranked_reason: null
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:00.350626Z'
                  result:
                    time_ms: 12345
                    bbbv: 9
                    bbbv_solved: 9
                    bbbv_per_s: 0.7290400972053463
                    clicks: 9
                    efficiency: 1.0
                    nf: true
                    stalls: 0
                    hard_stalls: 0
                    par_ms: 7000
                    finished_at: '2027-03-10T12:00:12.703554Z'
                    layout:
                    - '.........'
                    - '........*'
                    - '.........'
                    - ..*.....*
                    - '*......*.'
                    - '........*'
                    - '****.....'
                    - '.........'
                    - '.........'
                    puzzle: 43145732-edf7-4029-883f-8e3b9ca384ac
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /play/game/d72409bd-7eeb-4a51-b963-36467b123852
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
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
                result: null
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: 368588d8-f615-407e-a75a-76be17ed70d5
                url: /play/game/368588d8-f615-407e-a75a-76be17ed70d5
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
                elapsed_ms: 3
                board:
                - 0...2.0
                - '.....2.'
                - .2.23..
                - 2....1.
                - 2..2...
                - '.......'
                - ..102..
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
                created_at: '2027-03-10T12:00:00.341478Z'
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
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
          description: '`parse_error`, `invalid`, `too_dense`'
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /play/game/d72409bd-7eeb-4a51-b963-36467b123852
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
                elapsed_ms: 5
                board:
                - '00001.100'
                - '111011100'
                - ..1000000
                - ..2111221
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
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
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
                id: 1f94bcca-21dd-4cd2-bc43-03b836030745
                url: /play/game/1f94bcca-21dd-4cd2-bc43-03b836030745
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
                elapsed_ms: 0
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
                created_at: '2027-03-10T12:00:00.304647Z'
                result: null
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: 0e7d1273-2c1d-4b43-ba5f-334a1b54ca36
                url: /play/game/0e7d1273-2c1d-4b43-ba5f-334a1b54ca36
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
                created_at: '2027-03-10T12:00:00.334652Z'
                result: null
          description: The game that this Idempotency-Key already started.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                  puzzle: 3749d879-0f8b-46df-a236-60ff36cc79cc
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
  /api/v1/games/{id}/design/:
    get:
      operationId: get_game_design
      description: The design that a game is played on, if it is on one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DesignSummary'
              example:
                id: 980284ca-7520-4155-8e1e-e4db09dfc8ef
                url: /workshop/980284ca-7520-4155-8e1e-e4db09dfc8ef
                title: Corner
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:00.750264Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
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
  /api/v1/games/{id}/draft/:
    post:
      operationId: open_game_as_draft
      description: Open the board of a finished Tessera game as a new draft.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - designs
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Design'
              example:
                id: 6c692edc-4d48-474e-b2c4-1a8959d5f971
                url: /workshop/6c692edc-4d48-474e-b2c4-1a8959d5f971
                title: ''
                author: sapper
                official: false
                private: false
                mine: true
                cells: 4
                grade: easy
                stalls: 0
                hard_stalls: 0
                puzzle: null
                published_at: null
                updated_at: '2027-03-10T12:00:01.071559Z'
                featured: false
                hidden: false
                solves: 0
                solved: false
                likes: 0
                liked: false
                finishing: false
                progress: null
                failure: null
                board:
                  shape:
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
                      - row: 1
                        col: 0
                    groups:
                    - kind: colour
                      name: red
                      cells:
                      - row: 0
                        col: 0
                      - row: 0
                        col: 1
                      mines: 1
                      label_at: null
                    - kind: colour
                      name: blue
                      cells:
                      - row: 1
                        col: 0
                      - row: 1
                        col: 1
                      mines: 0
                      label_at: null
                  layout:
                  - .*
                  - ..
                  blanks: []
                  clues:
                  - row: 0
                    col: 0
                locked: []
                verdict:
                  solvable: true
                  needs_guess: false
                  grade: easy
                  bbbv: 3
                  stalls: 0
                  hard_stalls: 0
                  rows: 2
                  cols: 2
                  mines: 1
                  start: null
                  clues:
                  - row: 0
                    col: 0
                  reason: The board is solvable, at grade easy.
                  stuck: null
                  cells: 4
                revision: 1
          description: Created
        '400':
          description: '`parse_error`, `unreadable_board`'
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
          description: '`csrf_failed`, `read_only_token`, `daily_open`, `race_running`,
            `not_solved`'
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
          description: '`game_not_over`, `too_many_designs`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`, `storage_full`'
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
                technique: full_number
                look: Look at the 1 at row 2, column 3.
                text: The 1 needs 1 mine and has only 1 hidden neighbour, so that
                  cell is a mine.
                steps:
                - text: The 1 needs 1 mine and has only 1 hidden neighbour, so that
                    cell is a mine.
                  reasons:
                  - kind: number
                    cell:
                      row: 1
                      col: 2
                    line: null
                    cells:
                    - row: 2
                      col: 1
                    mines: 1
                    side: null
                    group: null
                  cells:
                  - row: 2
                    col: 1
                  safe: []
                  mines:
                  - row: 2
                    col: 1
                  supposed_safe: []
                  supposed_mines: []
                  broken: false
                safe: []
                mines:
                - row: 2
                  col: 1
                wrong_flags: []
                wrong_safe_marks: []
                reasons:
                - kind: number
                  cell:
                    row: 1
                    col: 2
                  line: null
                  cells:
                  - row: 2
                    col: 1
                  mines: 1
                  side: null
                  group: null
                guess: null
                tags: []
                title: Full number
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /play/game/d72409bd-7eeb-4a51-b963-36467b123852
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
                elapsed_ms: 0
                board:
                - '00001.100'
                - '111011100'
                - ..1000000
                - ..2111221
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                - '.........'
                ahead:
                - '.........'
                - '.........'
                - 2........
                - .2.......
                - 233.11..1
                - 1..311221
                - '13.200000'
                - '012210000'
                - '001.10000'
                start:
                  row: 0
                  col: 0
                row_totals:
                - 1
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: true
                unranked_reason: null
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /play/game/d72409bd-7eeb-4a51-b963-36467b123852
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
                elapsed_ms: 79
                board:
                - '00001.100'
                - '111011100'
                - ..1000000
                - ..2111221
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
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
          description: '`daily_open`, `race_running`, `not_solved`'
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
                  id: c8e09a04-9c4d-4d80-9587-707d0b057789
                  url: /games/c8e09a04-9c4d-4d80-9587-707d0b057789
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
                  created_at: '2027-03-10T12:00:00.276736Z'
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
                    finished_at: '2027-03-10T12:00:00.279460Z'
                    layout:
                    - '....*'
                    - '....*'
                    - '*...*'
                    - ..*..
                    puzzle: debfe090-1a5e-47b9-82d1-4a97cd6554bb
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /games/d72409bd-7eeb-4a51-b963-36467b123852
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
                elapsed_ms: 81
                board:
                - '00001.100'
                - '111011100'
                - ..1000000
                - ..2111221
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
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
                result:
                  time_ms: 81
                  bbbv: 12
                  bbbv_solved: 1
                  bbbv_per_s: 12.345679012345679
                  clicks: 1
                  efficiency: 1.0
                  nf: true
                  stalls: 0
                  hard_stalls: 0
                  par_ms: 9000
                  finished_at: '2027-03-10T12:00:00.266440Z'
                  layout:
                  - '.....*...'
                  - '.........'
                  - .*.......
                  - '*........'
                  - '...*..**.'
                  - .**......
                  - ..*......
                  - '.........'
                  - '...*.....'
                  puzzle: 284f6393-13b8-42e3-ad03-54641c7f3704
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: d72409bd-7eeb-4a51-b963-36467b123852
                url: /play/game/d72409bd-7eeb-4a51-b963-36467b123852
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
                elapsed_ms: 81
                board:
                - '00001.100'
                - '111011100'
                - ..1000000
                - ..2111221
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
                - 0
                - 1
                - 1
                - 3
                - 2
                - 1
                - 0
                - 1
                col_totals:
                - 1
                - 2
                - 2
                - 2
                - 0
                - 1
                - 1
                - 1
                - 0
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: hint
                player:
                  username: sapper
                created_at: '2027-03-10T12:00:00.174760Z'
                result: null
          description: OK
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: c8e09a04-9c4d-4d80-9587-707d0b057789
                url: /play/game/c8e09a04-9c4d-4d80-9587-707d0b057789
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
                created_at: '2027-03-10T12:00:00.276736Z'
                result: null
          description: A new game, or this Idempotency-Key's.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                  url: /leaderboards?variant=tametsi&level=beginner&grade=easy&daily=2027-03-10&order=bbbv_per_s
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
                  game: 94ff9b79-2e12-44eb-9db6-154fc76f852d
                  time_ms: 12345
                  bbbv: 9
                  bbbv_per_s: 0.7290400972053463
                  nf: true
                  won_at: '2027-03-10T12:00:12.703554Z'
                me:
                  rank: 1
                  player:
                    username: sapper
                  game: 94ff9b79-2e12-44eb-9db6-154fc76f852d
                  time_ms: 12345
                  bbbv: 9
                  bbbv_per_s: 0.7290400972053463
                  nf: true
                  won_at: '2027-03-10T12:00:12.703554Z'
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
  /api/v1/leaderboards/races/:
    get:
      operationId: get_race_leaderboard
      description: The hundred highest race ratings, the provisional ones last.
      parameters:
      - in: query
        name: players
        schema:
          $ref: '#/components/schemas/PlayerGroup'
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
                $ref: '#/components/schemas/RaceLeaderboard'
              example:
                results:
                - rank: null
                  username: sapper
                  private: false
                  rating: 1652
                  provisional: true
                  races: 1
                - rank: null
                  username: rival
                  private: false
                  rating: 1348
                  provisional: true
                  races: 1
                me:
                  rank: null
                  username: sapper
                  private: false
                  rating: 1652
                  provisional: true
                  races: 1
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
  /api/v1/me/designs/:
    get:
      operationId: list_my_designs
      description: The caller's drafts and published designs, the last changed first.
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 10000
          minimum: 1
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 24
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
                $ref: '#/components/schemas/DesignPage'
              example:
                next: http://localhost/api/v1/me/designs/?page=2&page_size=1
                previous: null
                results:
                - id: 97eaaa21-11ff-428a-873a-a145d9dabf1b
                  url: /workshop/97eaaa21-11ff-428a-873a-a145d9dabf1b
                  title: Corner
                  author: sapper
                  official: false
                  private: false
                  mine: true
                  cells: 4
                  grade: easy
                  stalls: 0
                  hard_stalls: 0
                  puzzle: null
                  published_at: null
                  updated_at: '2027-03-10T12:00:00.960557Z'
                  featured: false
                  hidden: false
                  solves: 0
                  solved: false
                  likes: 0
                  liked: false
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
              token: email.1y8Fhy._x1lUSGFnjlXyJQ5sRendk3t6JcNyDuOVrYRIbAZ814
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
                  date_joined: '2027-03-10T12:00:00.029532Z'
                tokens:
                - id: 8
                  name: my client
                  scope: full
                  prefix: sf_jWu8C4
                  created_at: '2027-03-10T12:00:02.627927Z'
                following: []
                reports:
                - reason: Every click takes the same time.
                  created_at: '2027-03-10T12:00:01.104590Z'
                  game: 27c2bdac-46fa-499a-b9a4-57fbc45527a5
                reported_names: []
                former_names: []
                designs:
                - id: d378942f-f8a0-4927-8aa0-e8bfc4472293
                  title: ''
                  published_at: '2027-03-10T12:00:00.949153Z'
                  board:
                    shape:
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
                      groups:
                      - kind: line
                        name: row 1
                        cells:
                        - row: 0
                          col: 0
                        - row: 0
                          col: 1
                        mines: 0
                        label_at:
                        - -0.38
                        - 0.5
                      - kind: line
                        name: row 2
                        cells:
                        - row: 1
                          col: 0
                        - row: 1
                          col: 1
                        mines: 1
                        label_at:
                        - -0.38
                        - 1.5
                    layout:
                    - '.....'
                    - '...*.'
                    - '*.*..'
                    - ..*.*
                    - ..*..
                    blanks:
                    - row: 0
                      col: 3
                    clues: []
                - id: 97eaaa21-11ff-428a-873a-a145d9dabf1b
                  title: Corner
                  published_at: null
                  board:
                    shape:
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
                        - row: 1
                          col: 0
                      groups:
                      - kind: colour
                        name: red
                        cells:
                        - row: 0
                          col: 0
                        - row: 0
                          col: 1
                        mines: 1
                        label_at: null
                      - kind: colour
                        name: blue
                        cells:
                        - row: 1
                          col: 0
                        - row: 1
                          col: 1
                        mines: 0
                        label_at: null
                    layout:
                    - .*
                    - ..
                    blanks: []
                    clues:
                    - row: 0
                      col: 0
                liked_designs: []
                design_reports:
                - design: d378942f-f8a0-4927-8aa0-e8bfc4472293
                  reason: A rude picture.
                  created_at: '2027-03-10T12:00:01.042102Z'
                drill_rating: null
                mistakes: []
                insights: null
                drills: []
                rushes: []
                rated_races:
                - race: b7469868-543a-4435-8875-93d4ba6cfea3
                  at: '2027-03-10T12:00:06.913632Z'
                  rival: rival
                  score: 1.0
                  before: 1500
                  after: 1652
                games:
                - id: d72409bd-7eeb-4a51-b963-36467b123852
                  url: /games/d72409bd-7eeb-4a51-b963-36467b123852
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
                  elapsed_ms: 81
                  board:
                  - '00001.100'
                  - '111011100'
                  - ..1000000
                  - ..2111221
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
                  - 0
                  - 1
                  - 1
                  - 3
                  - 2
                  - 1
                  - 0
                  - 1
                  col_totals:
                  - 1
                  - 2
                  - 2
                  - 2
                  - 0
                  - 1
                  - 1
                  - 1
                  - 0
                  needs_guess: false
                  slips: 0
                  ranked: false
                  unranked_reason: hint
                  player:
                    username: sapper
                  created_at: '2027-03-10T12:00:00.174760Z'
                  result:
                    time_ms: 81
                    bbbv: 12
                    bbbv_solved: 1
                    bbbv_per_s: 12.345679012345679
                    clicks: 1
                    efficiency: 1.0
                    nf: true
                    stalls: 0
                    hard_stalls: 0
                    par_ms: 9000
                    finished_at: '2027-03-10T12:00:00.266440Z'
                    layout:
                    - '.....*...'
                    - '.........'
                    - .*.......
                    - '*........'
                    - '...*..**.'
                    - .**......
                    - ..*......
                    - '.........'
                    - '...*.....'
                    puzzle: 284f6393-13b8-42e3-ad03-54641c7f3704
                  moves:
                  - action: reveal
                    row: 0
                    col: 0
                    at_ms: 0
                - id: c8e09a04-9c4d-4d80-9587-707d0b057789
                  url: /games/c8e09a04-9c4d-4d80-9587-707d0b057789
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
                  created_at: '2027-03-10T12:00:00.276736Z'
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
                    finished_at: '2027-03-10T12:00:00.279460Z'
                    layout:
                    - '....*'
                    - '....*'
                    - '*...*'
                    - ..*..
                    puzzle: debfe090-1a5e-47b9-82d1-4a97cd6554bb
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
  /api/v1/me/insights/:
    get:
      operationId: get_my_insights
      description: What the caller's latest games say of each technique, their time
        and their losses.
      tags:
      - training
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Insights'
              example:
                games: 1
                techniques:
                - technique: satisfied_number
                  samples: 1
                  missed: 1
                  median_ms: null
                  total_ms: 0
                  enough: false
                  trend: null
                  earlier_ms: null
                  recent_ms: null
                  others_median_ms: null
                  title: Satisfied number
                - technique: one_two_one
                  samples: 1
                  missed: 0
                  median_ms: 750
                  total_ms: 750
                  enough: false
                  trend: null
                  earlier_ms: null
                  recent_ms: null
                  others_median_ms: null
                  title: 1-2-1
                time:
                - activity: single_clues
                  ms: 0
                - activity: patterns
                  ms: 750
                losses:
                - cause: provable_mine
                  games: 1
                - cause: wrong_flag
                  games: 0
                studying: 0
                train_next: null
                drills:
                - technique: one_two_two_one
                  answers: 1
                  correct: 1
                  title: 1-2-2-1
                - technique: number_against_line
                  answers: 1
                  correct: 0
                  title: Number against line
                ratings:
                - 1146
                - 1023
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
  /api/v1/me/ratings/:
    get:
      operationId: get_my_ratings
      description: The caller's ratings. Each appears with its first result.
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
                $ref: '#/components/schemas/Ratings'
              example:
                results:
                - kind: race
                  rating: 1652
                  provisional: true
                  count: 1
                  rank: null
                  history:
                  - race: b7469868-543a-4435-8875-93d4ba6cfea3
                    at: '2027-03-10T12:00:06.913632Z'
                    rival: rival
                    score: 1.0
                    before: 1500
                    after: 1652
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
                  mean_efficiency: 1.0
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
                - id: 8
                  name: my client
                  scope: full
                  prefix: sf_jWu8C4
                  created_at: '2027-03-10T12:00:02.627927Z'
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
                id: 8
                name: my client
                scope: full
                prefix: sf_jWu8C4
                created_at: '2027-03-10T12:00:02.627927Z'
                token: sf_jWu8C4A1fhvUe0pwmqW2hjzvzXZBW8WHiHUwfmkJaiQ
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
  /api/v1/me/training/:
    get:
      operationId: get_my_training
      description: The caller's drill rating, best rush, and mistakes that are waiting.
      tags:
      - training
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Training'
              example:
                rating: 1023
                provisional: true
                answers: 2
                best_rush: 0
                running_rush: a44b6d9b-b512-40fe-ab77-dc1e5d91f62d
                mistakes_due: 0
                next_mistake_at: null
                studying: 1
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
                last_game: d02fb0d5-6b23-4578-98d2-84fe37cc707d
                slipped: false
                title: ''
                variant: classic
                created_at: '2027-03-10T12:00:01.767023Z'
              - tried: true
                won: false
                clean: false
                game: null
                last_game: 3e9b212a-b97b-412e-aa4e-3628a1726ca4
                slipped: true
                title: ''
                variant: classic
                created_at: '2027-03-10T12:00:01.110488Z'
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
                time: '2027-03-10T12:00:00.019721Z'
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
                url: /players/grace
                bot: false
                joined_at: '2027-03-10T12:00:00.432645Z'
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
                    game: 8d97e055-ef5c-4297-8689-1702de06ef58
                    time_ms: 9876
                    bbbv: 13
                    bbbv_per_s: 1.3163223977318752
                    nf: true
                    won_at: '2027-03-10T12:00:10.315024Z'
                  best_bbbv_per_s:
                    game: 8d97e055-ef5c-4297-8689-1702de06ef58
                    time_ms: 9876
                    bbbv: 13
                    bbbv_per_s: 1.3163223977318752
                    nf: true
                    won_at: '2027-03-10T12:00:10.315024Z'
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
                  id: 8d97e055-ef5c-4297-8689-1702de06ef58
                  url: /games/8d97e055-ef5c-4297-8689-1702de06ef58
                  status: won
                  daily: null
                  ranked: true
                  unranked_reason: null
                  time_ms: 9876
                  bbbv_per_s: 1.3163223977318752
                  finished_at: '2027-03-10T12:00:10.315024Z'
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
                - game: 8d97e055-ef5c-4297-8689-1702de06ef58
                  time_ms: 9876
                  bbbv: 13
                  bbbv_per_s: 1.3163223977318752
                  nf: true
                  won_at: '2027-03-10T12:00:10.315024Z'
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
  /api/v1/players/{username}/ratings/:
    get:
      operationId: get_player_ratings
      description: A player's ratings. Each appears with its first result.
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
                $ref: '#/components/schemas/Ratings'
              example:
                results:
                - kind: race
                  rating: 1348
                  provisional: true
                  count: 1
                  rank: null
                  history:
                  - race: b7469868-543a-4435-8875-93d4ba6cfea3
                    at: '2027-03-10T12:00:06.913632Z'
                    rival: sapper
                    score: 0.0
                    before: 1500
                    after: 1348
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
                  - '.......**'
                  - ..*......
                  - '.........'
                  - .*.......
                  - '*...**.*.'
                  - '...*.....'
                  - '.......*.'
                  - '.........'
                  - '.........'
                  start:
                    row: 0
                    col: 0
                  clues: []
                  grade: easy
                  bbbv: 15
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
                id: 3d598a03-a55d-416e-941b-7e3897790ad9
                url: /races/3d598a03-a55d-416e-941b-7e3897790ad9
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.795371Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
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
                id: 3d598a03-a55d-416e-941b-7e3897790ad9
                url: /races/3d598a03-a55d-416e-941b-7e3897790ad9
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: running
                now: '2027-03-10T12:00:06.816975Z'
                pacer_at: null
                starts_at: '2027-03-10T12:00:06.814672Z'
                ends_at: '2027-03-10T12:30:06.814672Z'
                par_ms: null
                game: d60e6e5d-a4a3-467c-8ca9-91cdace3ed70
                players:
                - username: sapper
                  pacer: false
                  status: playing
                  timed_out: false
                  progress: 0.0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
                - username: rival
                  pacer: false
                  status: playing
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                  rating: null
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
                id: 3d598a03-a55d-416e-941b-7e3897790ad9
                url: /races/3d598a03-a55d-416e-941b-7e3897790ad9
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.804743Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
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
      description: Leave before the countdown. After it, resign the game, as this
        does in a quick race.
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
                id: 3d598a03-a55d-416e-941b-7e3897790ad9
                url: /races/3d598a03-a55d-416e-941b-7e3897790ad9
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.800925Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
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
  /api/v1/races/{id}/pacer/:
    put:
      operationId: add_pacer
      description: Add the pacer, as the host. It plays at the racers' middle pace.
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
                id: 97eb16c0-8970-4ba0-844f-03dc127695ff
                url: /races/97eb16c0-8970-4ba0-844f-03dc127695ff
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.941693Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
                - username: Pacer (a program)
                  pacer: true
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                  rating: null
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
          description: '`csrf_failed`, `read_only_token`, `not_host`'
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
    delete:
      operationId: remove_pacer
      description: Take the pacer out again, as the host.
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
                id: 97eb16c0-8970-4ba0-844f-03dc127695ff
                url: /races/97eb16c0-8970-4ba0-844f-03dc127695ff
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.943857Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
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
          description: '`csrf_failed`, `read_only_token`, `not_host`'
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
  /api/v1/races/{id}/pacer/replay/:
    get:
      operationId: get_pacer_replay
      description: The pacer's moves, once the race has finished.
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
                $ref: '#/components/schemas/PacerReplay'
              example:
                moves:
                - action: reveal
                  row: 0
                  col: 0
                  at_ms: 84
                  changes:
                  - row: 0
                    col: 0
                    symbol: '0'
                  - row: 0
                    col: 1
                    symbol: '0'
                - action: reveal
                  row: 3
                  col: 3
                  at_ms: 1483
                  changes:
                  - row: 3
                    col: 3
                    symbol: '2'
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
          description: '`race_running`'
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
  /api/v1/races/{id}/rematch/:
    post:
      operationId: join_rematch
      description: |-
        Join the race that follows a finished one, making it if need be, and get that race.

        After a quick race it is for the same two alone, and starts by itself.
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
                id: e19f2545-a5a2-46f1-9f5b-98cbce21a6ac
                url: /races/e19f2545-a5a2-46f1-9f5b-98cbce21a6ac
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:06.857822Z'
                pacer_at: null
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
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
                id: 3d598a03-a55d-416e-941b-7e3897790ad9
                url: /races/3d598a03-a55d-416e-941b-7e3897790ad9
                variant: tametsi
                level: beginner
                grade: easy
                quick: false
                rated: false
                interrupted: false
                status: countdown
                now: '2027-03-10T12:00:01.816101Z'
                pacer_at: null
                starts_at: '2027-03-10T12:00:06.814672Z'
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: true
                  away: false
                  game: null
                  rating: null
                - username: rival
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                  rating: null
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
  /api/v1/races/current/:
    get:
      operationId: get_current_race
      description: The race that the caller has yet to finish, or the quick race that
        they wait for.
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
                $ref: '#/components/schemas/CurrentRace'
              example:
                race:
                  id: b7469868-543a-4435-8875-93d4ba6cfea3
                  url: /races/b7469868-543a-4435-8875-93d4ba6cfea3
                  variant: tametsi
                  level: beginner
                  grade: easy
                  quick: true
                  rated: true
                  interrupted: false
                  status: countdown
                  now: '2027-03-10T12:00:01.894101Z'
                  pacer_at: null
                  starts_at: '2027-03-10T12:00:06.891313Z'
                  ends_at: null
                  par_ms: null
                  game: null
                  players:
                  - username: sapper
                    pacer: false
                    status: ready
                    timed_out: false
                    progress: 0
                    time_ms: null
                    place: null
                    host: false
                    away: false
                    game: null
                    rating:
                      before: 1500
                      after: null
                      provisional: true
                  - username: rival
                    pacer: false
                    status: ready
                    timed_out: false
                    progress: 0
                    time_ms: null
                    place: null
                    host: false
                    away: false
                    game: null
                    rating:
                      before: 1500
                      after: null
                      provisional: true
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
  /api/v1/races/quick/:
    post:
      operationId: race_now
      description: |-
        Race whoever asks for the same kind or, after ten seconds, the pacer.

        Follow the race, and it starts by itself. A caller who is in a race already gets that one.
      tags:
      - races
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickRaceRequest'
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
                id: b7469868-543a-4435-8875-93d4ba6cfea3
                url: /races/b7469868-543a-4435-8875-93d4ba6cfea3
                variant: tametsi
                level: beginner
                grade: easy
                quick: true
                rated: false
                interrupted: false
                status: waiting
                now: '2027-03-10T12:00:01.879797Z'
                pacer_at: '2027-03-10T12:00:11.878115Z'
                starts_at: null
                ends_at: null
                par_ms: null
                game: null
                players:
                - username: sapper
                  pacer: false
                  status: ready
                  timed_out: false
                  progress: 0
                  time_ms: null
                  place: null
                  host: false
                  away: false
                  game: null
                  rating: null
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
  /api/v1/replays/:
    post:
      operationId: import_replay
      description: |-
        Keep a desktop replay as a finished, private, unranked game. The body is the file.

        It may be AVF, RMV, EVF, RAWVF, or the MVF of Minesweeper Clone 0.97.
      tags:
      - training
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
                id: 8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300
                url: /games/8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300
                source: imported
                variant: classic
                level: custom
                grade: null
                daily: null
                rows: 4
                cols: 4
                mines: 2
                mines_left: 1
                status: lost
                paused: false
                seq: 3
                elapsed_ms: 1500
                board:
                - '....'
                - F.X.
                - '1211'
                - '0000'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: imported
                player:
                  username: trainee
                created_at: '2027-03-10T12:00:02.570628Z'
                result:
                  time_ms: 1500
                  bbbv: 7
                  bbbv_solved: 1
                  bbbv_per_s: 0.6666666666666666
                  clicks: 3
                  efficiency: 0.3333333333333333
                  nf: false
                  stalls: null
                  hard_stalls: null
                  par_ms: 5000
                  finished_at: '2027-03-10T12:00:02.570628Z'
                  layout:
                  - '....'
                  - '*.*.'
                  - '....'
                  - '....'
                  puzzle: 99997b52-e252-4c85-aabf-0d094235ac86
          description: A new game.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
                id: 8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300
                url: /games/8b6495c9-9cfa-4c7e-a9a4-b68c5ab49300
                source: imported
                variant: classic
                level: custom
                grade: null
                daily: null
                rows: 4
                cols: 4
                mines: 2
                mines_left: 1
                status: lost
                paused: false
                seq: 3
                elapsed_ms: 1500
                board:
                - '....'
                - F.X.
                - '1211'
                - '0000'
                ahead: null
                start: null
                row_totals: null
                col_totals: null
                needs_guess: false
                slips: 0
                ranked: false
                unranked_reason: imported
                player:
                  username: trainee
                created_at: '2027-03-10T12:00:02.570628Z'
                result:
                  time_ms: 1500
                  bbbv: 7
                  bbbv_solved: 1
                  bbbv_per_s: 0.6666666666666666
                  clicks: 3
                  efficiency: 0.3333333333333333
                  nf: false
                  stalls: null
                  hard_stalls: null
                  par_ms: 5000
                  finished_at: '2027-03-10T12:00:02.570628Z'
                  layout:
                  - '....'
                  - '*.*.'
                  - '....'
                  - '....'
                  puzzle: 99997b52-e252-4c85-aabf-0d094235ac86
          description: The game that this replay has already made.
          links:
            get_game:
              $ref: '#/components/links/get_game'
            carry_on:
              $ref: '#/components/links/carry_on'
            get_game_collection:
              $ref: '#/components/links/get_game_collection'
            get_game_design:
              $ref: '#/components/links/get_game_design'
            open_game_as_draft:
              $ref: '#/components/links/open_game_as_draft'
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
          description: '`parse_error`, `invalid`, `unreadable_replay`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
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
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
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
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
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
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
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
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
        '429':
          description: '`throttled`, `storage_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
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
                code: unreadable_replay
                detail: 'The file is no replay. What can be read: AVF, RMV, EVF, RAWVF,
                  and the MVF of Minesweeper Clone 0.97.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/rushes/:
    post:
      operationId: start_rush
      description: Ever harder drills, for three minutes or until three are wrong.
      tags:
      - training
      security:
      - token: []
      - cookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rush'
              example:
                id: a44b6d9b-b512-40fe-ab77-dc1e5d91f62d
                score: 0
                strikes: 0
                time_left_ms: 180000
                best: null
                drill:
                  id: c8f74582-7890-4879-85bc-73062c85d606
                  variant: noguess
                  rows: 8
                  cols: 8
                  mines: 14
                  mines_left: 14
                  board:
                  - '........'
                  - '........'
                  - '........'
                  - '........'
                  - 12......
                  - 01......
                  - 11......
                  - '........'
                  row_totals: null
                  col_totals: null
                  shape: null
                  window: null
                  mistake: null
          description: A new rush.
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rush'
              example:
                id: a44b6d9b-b512-40fe-ab77-dc1e5d91f62d
                score: 0
                strikes: 0
                time_left_ms: 179996
                best: null
                drill:
                  id: c8f74582-7890-4879-85bc-73062c85d606
                  variant: noguess
                  rows: 8
                  cols: 8
                  mines: 14
                  mines_left: 14
                  board:
                  - '........'
                  - '........'
                  - '........'
                  - '........'
                  - 12......
                  - 01......
                  - 11......
                  - '........'
                  row_totals: null
                  col_totals: null
                  shape: null
                  window: null
                  mistake: null
          description: The one that is running.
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
          description: '`throttled`, `storage_full`'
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
  /api/v1/rushes/{id}/:
    get:
      operationId: get_rush
      description: One of the caller's rushes, as it stands.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - training
      security:
      - token: []
      - cookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rush'
              example:
                id: a44b6d9b-b512-40fe-ab77-dc1e5d91f62d
                score: 0
                strikes: 1
                time_left_ms: 179987
                best: null
                drill:
                  id: 8c555f32-d8db-4493-bb10-3e989d7388f3
                  variant: noguess
                  rows: 8
                  cols: 8
                  mines: 14
                  mines_left: 11
                  board:
                  - '...101FF'
                  - '...21222'
                  - '...2F100'
                  - '....2100'
                  - '....1111'
                  - '........'
                  - '........'
                  - '........'
                  row_totals: null
                  col_totals: null
                  shape: null
                  window: null
                  mistake: null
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
  /api/v1/site/:
    get:
      operationId: get_site
      description: Who runs this site, its legal pages, and any notice.
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Site'
              example:
                name: Mine Club
                logo: null
                contact_email: staff@example.org
                notice: null
                pages:
                - slug: terms
                  title: Terms
                  url: /pages/terms
                  at_registration: true
                links:
                - label: Forum
                  url: https://forum.example.org/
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
  /api/v1/site/pages/{slug}/:
    get:
      operationId: get_site_page
      description: One of the operator's pages, in the caller's language if it has
        been translated.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SitePageText'
              example:
                slug: terms
                title: Terms
                url: /pages/terms
                at_registration: true
                html: |
                  <p>Play <strong>fairly</strong>.</p>
          description: OK
        '400':
          description: '`parse_error`'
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
                custom:
                  min_side: 4
                  max_side: 100
                  free_cells: 9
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
                custom:
                  min_side: 4
                  max_side: 100
                  free_cells: 9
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
    Activity:
      type: string
      description: 'Known values, to which more may be added: single_clues, patterns,
        guesses, other.'
      x-extensible-enum:
      - single_clues
      - patterns
      - guesses
      - other
    ActivityTime:
      type: object
      properties:
        activity:
          $ref: '#/components/schemas/Activity'
        ms:
          type: integer
      required:
      - activity
      - ms
    Analysis:
      type: object
      properties:
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Hidden cells that are safe in every layout.
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Those that are mines, flagged or not.
        odds:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              format: double
          description: Rows of each hidden cell's chance of a mine, from 0 to 1, and
            null elsewhere.
        exact:
          type: boolean
          description: If not, odds other than 0 and 1 are estimates.
        complete:
          type: boolean
          description: If not, more cells may be provable.
        hint:
          oneOf:
          - $ref: '#/components/schemas/Hint'
          - type: 'null'
          description: The simplest step. Null if none is left.
      required:
      - complete
      - exact
      - hint
      - mines
      - odds
      - safe
    AnyClaim:
      type: string
      description: 'Known values, to which more may be added: reveal, flag.'
      x-extensible-enum:
      - reveal
      - flag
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
    AnySheetSize:
      type: string
      description: 'Known values, to which more may be added: small, medium, large.'
      x-extensible-enum:
      - small
      - medium
      - large
    AnyTechnique:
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
    AnyTiling:
      type: string
      description: 'Known values, to which more may be added: squares, squares4, hexagons,
        triangles, octagons.'
      x-extensible-enum:
      - squares
      - squares4
      - hexagons
      - triangles
      - octagons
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
    BoardVerdict:
      type: object
      description: What `verify` prints. With neither `solvable` nor `needs_guess`,
        `reason` says why.
      properties:
        solvable:
          type: boolean
        needs_guess:
          type: boolean
        grade:
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        bbbv:
          type: integer
        stalls:
          type: integer
        hard_stalls:
          type: integer
        rows:
          type: integer
        cols:
          type: integer
        cells:
          type: integer
        mines:
          type: integer
        start:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
        clues:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        reason:
          type: string
        stuck:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Where it sticks; `.` is an undecided cell.
      required:
      - bbbv
      - cells
      - clues
      - cols
      - grade
      - hard_stalls
      - mines
      - needs_guess
      - reason
      - rows
      - solvable
      - stalls
      - start
      - stuck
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
    CellRequest:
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
    ChangedDraftRequest:
      type: object
      properties:
        title:
          type: string
          default: ''
          maxLength: 60
        board:
          $ref: '#/components/schemas/DesignBoardRequest'
        locked:
          type: array
          items:
            $ref: '#/components/schemas/CellRequest'
          description: Cells that `finish/` must leave as they are.
        revision:
          type: integer
          description: If given, a new board is refused unless the draft is still
            at it.
      required:
      - board
    Claim:
      enum:
      - reveal
      - flag
      type: string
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
    CurrentRace:
      type: object
      properties:
        race:
          oneOf:
          - $ref: '#/components/schemas/Race'
          - type: 'null'
      required:
      - race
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
    Design:
      type: object
      description: What anyone may know of a design.
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        title:
          type: string
        author:
          type: string
          description: A username, or Surefoot.
        official:
          type: boolean
          description: It came with the site, and has no player.
        private:
          type: boolean
          description: Its author has no public profile.
        mine:
          type: boolean
          description: The caller is its author.
        cells:
          type: integer
        grade:
          description: Null until it is proved.
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        stalls:
          type: integer
        hard_stalls:
          type: integer
        puzzle:
          type:
          - string
          - 'null'
          format: uuid
          description: Null until it is published.
        published_at:
          type:
          - string
          - 'null'
          format: date-time
        updated_at:
          type: string
          format: date-time
        featured:
          type: boolean
        hidden:
          type: boolean
          description: Staff took it out of the gallery.
        solves:
          type: integer
          description: The other players who have won it.
        solved:
          type: boolean
          description: The caller has won it.
        likes:
          type: integer
        liked:
          type: boolean
        finishing:
          type: boolean
          description: True until a worker has finished, or failed.
        progress:
          oneOf:
          - $ref: '#/components/schemas/FinishProgress'
          - type: 'null'
          description: Null unless it is finishing.
        failure:
          type:
          - string
          - 'null'
          description: What to change, if the draft could not be finished.
        board:
          oneOf:
          - $ref: '#/components/schemas/DesignBoard'
          - type: 'null'
          description: Null for all but the author.
        locked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Cell'
          description: Null for all but the author.
        verdict:
          oneOf:
          - $ref: '#/components/schemas/BoardVerdict'
          - type: 'null'
          description: Null for all but the author.
        revision:
          type: integer
          description: Rises with each change to the board.
      required:
      - author
      - board
      - cells
      - failure
      - featured
      - finishing
      - grade
      - hard_stalls
      - hidden
      - id
      - liked
      - likes
      - locked
      - mine
      - official
      - private
      - progress
      - published_at
      - puzzle
      - revision
      - solved
      - solves
      - stalls
      - title
      - updated_at
      - url
      - verdict
    DesignBoard:
      type: object
      description: A whole board, as `generate --variant tessera` prints it.
      properties:
        shape:
          $ref: '#/components/schemas/DesignShape'
        layout:
          type: array
          items:
            type: string
          description: '`*` a mine, `.` safe, `#` no cell.'
        blanks:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Safe cells that show no number.
        clues:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Cells that are open from the start.
      required:
      - blanks
      - clues
      - layout
      - shape
    DesignBoardRequest:
      type: object
      description: A whole board, as `generate --variant tessera` prints it.
      properties:
        shape:
          $ref: '#/components/schemas/DesignShapeRequest'
        layout:
          type: array
          items:
            type: string
            minLength: 1
          description: '`*` a mine, `.` safe, `#` no cell.'
        blanks:
          type: array
          items:
            $ref: '#/components/schemas/CellRequest'
          description: Safe cells that show no number.
        clues:
          type: array
          items:
            $ref: '#/components/schemas/CellRequest'
          description: Cells that are open from the start.
      required:
      - blanks
      - clues
      - layout
      - shape
    DesignGrade:
      enum:
      - easy
      - medium
      - hard
      type: string
    DesignPage:
      type: object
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
            $ref: '#/components/schemas/DesignSummary'
      required:
      - next
      - previous
      - results
    DesignReportRequest:
      type: object
      properties:
        reason:
          type: string
          default: ''
          description: For staff to read.
          maxLength: 500
    DesignShape:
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
          description: Their `mines` are worked out, and not read.
      required:
      - cells
      - groups
    DesignShapeRequest:
      type: object
      properties:
        cells:
          type: array
          items:
            $ref: '#/components/schemas/TileRequest'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupRequest'
          description: Their `mines` are worked out, and not read.
      required:
      - cells
      - groups
    DesignSummary:
      type: object
      description: What anyone may know of a design.
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        title:
          type: string
        author:
          type: string
          description: A username, or Surefoot.
        official:
          type: boolean
          description: It came with the site, and has no player.
        private:
          type: boolean
          description: Its author has no public profile.
        mine:
          type: boolean
          description: The caller is its author.
        cells:
          type: integer
        grade:
          description: Null until it is proved.
          oneOf:
          - $ref: '#/components/schemas/AnyGrade'
          - $ref: '#/components/schemas/Null'
        stalls:
          type: integer
        hard_stalls:
          type: integer
        puzzle:
          type:
          - string
          - 'null'
          format: uuid
          description: Null until it is published.
        published_at:
          type:
          - string
          - 'null'
          format: date-time
        updated_at:
          type: string
          format: date-time
        featured:
          type: boolean
        hidden:
          type: boolean
          description: Staff took it out of the gallery.
        solves:
          type: integer
          description: The other players who have won it.
        solved:
          type: boolean
          description: The caller has won it.
        likes:
          type: integer
        liked:
          type: boolean
      required:
      - author
      - cells
      - featured
      - grade
      - hard_stalls
      - hidden
      - id
      - liked
      - likes
      - mine
      - official
      - private
      - published_at
      - puzzle
      - solved
      - solves
      - stalls
      - title
      - updated_at
      - url
    DraftRequest:
      type: object
      properties:
        title:
          type: string
          default: ''
          maxLength: 60
        board:
          $ref: '#/components/schemas/DesignBoardRequest'
        locked:
          type: array
          items:
            $ref: '#/components/schemas/CellRequest'
          description: Cells that `finish/` must leave as they are.
      required:
      - board
    Drill:
      type: object
      description: A position in which to name one provable cell that has no mark.
        Its flags are right.
      properties:
        id:
          type: string
          format: uuid
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        rows:
          type: integer
        cols:
          type: integer
        mines:
          type: integer
          description: The mine total, flagged ones included.
        mines_left:
          type: integer
        board:
          type: array
          items:
            type: string
          description: As in a game.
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
        shape:
          oneOf:
          - $ref: '#/components/schemas/Shape'
          - type: 'null'
        window:
          oneOf:
          - $ref: '#/components/schemas/Window'
          - type: 'null'
          description: Of a large board, a part that holds all that an answer needs.
        mistake:
          oneOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
          description: If it is from the caller's own game.
      required:
      - board
      - col_totals
      - cols
      - id
      - mines
      - mines_left
      - mistake
      - row_totals
      - rows
      - shape
      - variant
      - window
    DrillAnswer:
      type: object
      properties:
        action:
          allOf:
          - $ref: '#/components/schemas/AnyClaim'
          description: '`reveal`: it is safe. `flag`: a mine.'
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
      required:
      - action
      - col
      - row
    DrillAnswerRequest:
      type: object
      properties:
        action:
          allOf:
          - $ref: '#/components/schemas/Claim'
          description: '`reveal`: it is safe. `flag`: a mine.'
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
      required:
      - action
      - col
      - row
    DrillResult:
      type: object
      properties:
        correct:
          type: boolean
        answer:
          oneOf:
          - $ref: '#/components/schemas/DrillAnswer'
          - type: 'null'
          description: Null if the drill was given up.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: Of a provable cell, its step or the first towards it. Else
            the drill's own.
        objection:
          oneOf:
          - $ref: '#/components/schemas/Objection'
          - type: 'null'
          description: Why the wrong claim on a provable cell fails, if that is short.
        counterexample:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For a guess: a layout that fits the screen, and in which the
            claim is false.'
        rating:
          allOf:
          - $ref: '#/components/schemas/RatingChange'
          description: The caller's. A rush or a repeat leaves it alone.
        mistake:
          oneOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
        rush:
          oneOf:
          - $ref: '#/components/schemas/Rush'
          - type: 'null'
      required:
      - answer
      - correct
      - counterexample
      - hint
      - mistake
      - objection
      - rating
      - rush
    DrillTally:
      type: object
      properties:
        technique:
          $ref: '#/components/schemas/AnyTechnique'
        title:
          type: string
        answers:
          type: integer
        correct:
          type: integer
      required:
      - answers
      - correct
      - technique
      - title
    DrillTechnique:
      type: object
      properties:
        technique:
          $ref: '#/components/schemas/AnyTechnique'
        title:
          type: string
        variants:
          type: array
          items:
            $ref: '#/components/schemas/AnyVariantName'
        rating:
          type: integer
          description: What a new drill of it starts from.
      required:
      - rating
      - technique
      - title
      - variants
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
        drill_rating:
          type:
          - object
          - 'null'
          additionalProperties: {}
        drills:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: With the answers.
        mistakes:
          type: array
          items:
            type: object
            additionalProperties: {}
        rushes:
          type: array
          items:
            type: object
            additionalProperties: {}
        insights:
          type:
          - object
          - 'null'
          additionalProperties: {}
        rated_races:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: As in the history of `me/ratings/`.
        designs:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: With their boards.
        liked_designs:
          type: array
          items:
            type: string
            format: uuid
        design_reports:
          type: array
          items:
            type: object
            additionalProperties: {}
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
      required:
      - design_reports
      - designs
      - drill_rating
      - drills
      - following
      - former_names
      - games
      - insights
      - liked_designs
      - mistakes
      - player
      - rated_races
      - reported_names
      - reports
      - rushes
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
    FinishProgress:
      type: object
      properties:
        grade:
          $ref: '#/components/schemas/AnyGrade'
        begun:
          type: boolean
          description: A worker is on it.
        ahead:
          type: integer
          description: Other players' drafts that come first.
        share:
          type: number
          format: double
          description: How near the search has come, from 0 to 1.
      required:
      - ahead
      - begun
      - grade
      - share
    FinishRequest:
      type: object
      properties:
        grade:
          $ref: '#/components/schemas/DesignGrade'
      required:
      - grade
    Finishing:
      type: object
      properties:
        finishing:
          type: boolean
          description: True until a worker has finished, or failed.
        progress:
          oneOf:
          - $ref: '#/components/schemas/FinishProgress'
          - type: 'null'
          description: Null unless it is finishing.
        failure:
          type:
          - string
          - 'null'
          description: What to change, if the draft could not be finished.
      required:
      - failure
      - finishing
      - progress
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
    FooterLink:
      type: object
      properties:
        label:
          type: string
          maxLength: 40
        url:
          type: string
          format: uri
          title: Address
          maxLength: 300
      required:
      - label
      - url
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
        own_layout, shared, collection, design, race, carried_on, imported.'
      x-extensible-enum:
      - level
      - daily
      - custom
      - own_layout
      - shared
      - collection
      - design
      - race
      - carried_on
      - imported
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
    GivenDrill:
      type: object
      description: A position in which to name one provable cell that has no mark.
        Its flags are right.
      properties:
        id:
          type: string
          format: uuid
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        rows:
          type: integer
        cols:
          type: integer
        mines:
          type: integer
          description: The mine total, flagged ones included.
        mines_left:
          type: integer
        board:
          type: array
          items:
            type: string
          description: As in a game.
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
        shape:
          oneOf:
          - $ref: '#/components/schemas/Shape'
          - type: 'null'
        window:
          oneOf:
          - $ref: '#/components/schemas/Window'
          - type: 'null'
          description: Of a large board, a part that holds all that an answer needs.
        mistake:
          oneOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
          description: If it is from the caller's own game.
        left_over:
          type: boolean
          description: It was resumed, and is not of the kind that this request asked
            for.
      required:
      - board
      - col_totals
      - cols
      - id
      - left_over
      - mines
      - mines_left
      - mistake
      - row_totals
      - rows
      - shape
      - variant
      - window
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
    GroupRequest:
      type: object
      description: Cells whose total is on show.
      properties:
        kind:
          type: string
          minLength: 1
          description: '`line` or `colour`.'
        name:
          type: string
          minLength: 1
        cells:
          type: array
          items:
            $ref: '#/components/schemas/CellRequest'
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
          $ref: '#/components/schemas/AnyTechnique'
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
    Insights:
      type: object
      properties:
        games:
          type: integer
          description: How many of the latest games these rest on.
        studying:
          type: integer
          description: Games still to come. Ask again soon.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/TechniqueInsight'
          description: Simplest first.
        time:
          type: array
          items:
            $ref: '#/components/schemas/ActivityTime'
        losses:
          type: array
          items:
            $ref: '#/components/schemas/LossCount'
        train_next:
          oneOf:
          - $ref: '#/components/schemas/TrainNext'
          - type: 'null'
          description: Null with too few samples.
        drills:
          type: array
          items:
            $ref: '#/components/schemas/DrillTally'
          description: Of the latest rated answers.
        ratings:
          type: array
          items:
            type: integer
          description: After each.
      required:
      - drills
      - games
      - losses
      - ratings
      - studying
      - techniques
      - time
      - train_next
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
          $ref: '#/components/schemas/AnyTechnique'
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
    LossCause:
      type: string
      description: 'Known values, to which more may be added: provable_mine, wrong_flag,
        needless_guess, forced_guess.'
      x-extensible-enum:
      - provable_mine
      - wrong_flag
      - needless_guess
      - forced_guess
    LossCount:
      type: object
      properties:
        cause:
          $ref: '#/components/schemas/LossCause'
        games:
          type: integer
      required:
      - cause
      - games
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
    Mistake:
      type: object
      properties:
        game:
          type: string
          format: uuid
        move:
          type: integer
          description: Its place in that game's replay, from 0.
        failures:
          type: integer
          description: How often it has been got wrong as a drill.
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null once it was got right.
      required:
      - due_at
      - failures
      - game
      - move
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
    NewDrillRequest:
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        technique:
          $ref: '#/components/schemas/Technique'
        mistakes:
          type: boolean
          default: false
          description: One of the caller's own mistakes that is due, of any kind.
        resume:
          type: boolean
          default: false
          description: If a drill is unanswered, give that one again.
    NewGameRequest:
      type: object
      description: |-
        One of four forms.

        - `variant` and `level`, with either `daily`, or `grade` and `standby`
        - classic, noguess or tametsi with `level: "custom"`, `rows`, `cols` and `mines`
        - classic with `layout`
        - `puzzle` alone
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        level:
          $ref: '#/components/schemas/LevelName'
        grade:
          $ref: '#/components/schemas/Grade'
        tiling:
          allOf:
          - $ref: '#/components/schemas/Tiling'
          description: For a level of Tessera. By default, any.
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
      description: The kind of board to race on. Classic has no grade.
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
    Order:
      enum:
      - new
      - liked
      - hard
      type: string
    PacerReplay:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReplayMove'
          description: From any racer's `first_board`.
      required:
      - moves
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
          - $ref: '#/components/schemas/AnyTechnique'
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
    PositionRequest:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: As in a game. Marks are not trusted.
          maxItems: 100
          minItems: 1
        mines:
          type: integer
          maximum: 10000
          minimum: 0
          description: The mine total, flagged ones included.
        row_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 100
            minimum: 0
          maxItems: 100
        col_totals:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 100
            minimum: 0
          maxItems: 100
        game:
          type: string
          format: uuid
          description: 'For a shaped board: a finished game that has its shape.'
      required:
      - board
      - mines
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
        clash:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
          description: 'With `impossible_position`: clues that clash.'
        mines:
          type: integer
          description: 'With `too_dense`: a count that works.'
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
    ProofStep:
      type: object
      properties:
        grade:
          $ref: '#/components/schemas/AnyGrade'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        opened:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: '`safe`, and all that it floods.'
      required:
      - grade
      - mines
      - opened
      - reasons
      - safe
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
    QuickRaceRequest:
      type: object
      description: The kind of board to race on, at the level's usual grade.
      properties:
        variant:
          $ref: '#/components/schemas/VariantName'
        level:
          $ref: '#/components/schemas/LevelName'
      required:
      - level
      - variant
    Race:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        variant:
          $ref: '#/components/schemas/AnyVariantName'
        level:
          $ref: '#/components/schemas/AnyLevelName'
        grade:
          allOf:
          - $ref: '#/components/schemas/AnyGrade'
          description: Empty in Classic.
        quick:
          type: boolean
          description: It finds its own second racer, and has no host.
        rated:
          type: boolean
          description: It moves ratings. Known from the countdown on.
        interrupted:
          type: boolean
          description: By an outage of the server.
        status:
          $ref: '#/components/schemas/RaceStatus'
        now:
          type: string
          format: date-time
          description: The server's time, to count down by.
        pacer_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When a quick race that waits will take the pacer.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While it runs: when it will end at the latest, as things stand.'
        par_ms:
          type:
          - integer
          - 'null'
          description: An estimate of a good player's time, once it has finished.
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
          description: In the order of joining, the pacer last.
        rematch:
          type:
          - string
          - 'null'
          format: uuid
          description: The race that follows this one.
      required:
      - ends_at
      - game
      - grade
      - id
      - interrupted
      - level
      - now
      - pacer_at
      - par_ms
      - players
      - quick
      - rated
      - rematch
      - starts_at
      - status
      - url
      - variant
    RaceLeaderboard:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
        me:
          oneOf:
          - $ref: '#/components/schemas/RatedPlayer'
          - type: 'null'
      required:
      - me
      - results
    RaceResult:
      type: object
      description: A rated race.
      properties:
        race:
          type:
          - string
          - 'null'
          format: uuid
          description: It is kept for 30 days. Null if it would name a private rival.
        at:
          type: string
          format: date-time
        rival:
          type:
          - string
          - 'null'
          description: Null if they have no public profile.
        score:
          type: number
          format: double
          description: 1 for a win, 0 for a loss and 0.5 for a draw.
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - at
      - before
      - race
      - rival
      - score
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
        pacer:
          type: boolean
          description: A program of the site's. It has no profile.
        status:
          allOf:
          - $ref: '#/components/schemas/AnyGameStatus'
          description: '`ready` until the race runs.'
        timed_out:
          type: boolean
          description: Was still playing when the race ended.
        progress:
          type: number
          format: double
          description: 'From 0 to 1: the safe cells that are open or, in Tentaizu,
            the flags placed. At the finish, the share of the board that `place` rests
            on.'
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
        rating:
          oneOf:
          - $ref: '#/components/schemas/RacerRating'
          - type: 'null'
          description: Of an account in a quick race that has started.
      required:
      - away
      - game
      - host
      - pacer
      - place
      - progress
      - rating
      - status
      - time_ms
      - timed_out
      - username
    RacerRating:
      type: object
      properties:
        before:
          type: integer
        after:
          type:
          - integer
          - 'null'
          description: Once a rated race has finished.
        provisional:
          type: boolean
          description: Whether `before` was.
      required:
      - after
      - before
      - provisional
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
    RatedPlayer:
      type: object
      properties:
        rank:
          type:
          - integer
          - 'null'
          description: A provisional rating has none.
        username:
          type: string
        private:
          type: boolean
          description: Has no public profile.
        rating:
          type: integer
        provisional:
          type: boolean
        races:
          type: integer
      required:
      - private
      - provisional
      - races
      - rank
      - rating
      - username
    Rating:
      type: object
      properties:
        kind:
          type: string
          description: '`race`. Pass over kinds that you do not know.'
        rating:
          type: integer
        provisional:
          type: boolean
        count:
          type: integer
          description: How many results it rests on.
        rank:
          type:
          - integer
          - 'null'
        history:
          type: array
          items:
            $ref: '#/components/schemas/RaceResult'
          description: The last 100 races, oldest first.
      required:
      - count
      - history
      - kind
      - provisional
      - rank
      - rating
    RatingChange:
      type: object
      properties:
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - before
    Ratings:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
      required:
      - results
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
    Rush:
      type: object
      properties:
        id:
          type: string
          format: uuid
        score:
          type: integer
          description: Right answers.
        strikes:
          type: integer
          description: Wrong ones. The third ends it.
        time_left_ms:
          type: integer
          description: On the server's clock. 0 once it is over.
        best:
          type:
          - integer
          - 'null'
          description: Of the caller's other rushes.
        drill:
          oneOf:
          - $ref: '#/components/schemas/Drill'
          - type: 'null'
          description: The one to answer. Null once it is over.
      required:
      - best
      - drill
      - id
      - score
      - strikes
      - time_left_ms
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
    Sheet:
      type: object
      description: Cells from which to choose a design's, and the lines that could
        have a total.
      properties:
        tiling:
          oneOf:
          - $ref: '#/components/schemas/AnyTiling'
          - $ref: '#/components/schemas/Null'
        size:
          oneOf:
          - $ref: '#/components/schemas/AnySheetSize'
          - $ref: '#/components/schemas/Null'
        down:
          type: integer
        right:
          type: integer
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
      required:
      - cells
      - down
      - lines
      - right
      - size
      - tiling
    SheetLine:
      type: object
      properties:
        direction:
          type: string
          description: Such as `row` or `rising diagonal`.
        degrees:
          type: integer
          description: Clockwise from the right.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
      required:
      - cells
      - degrees
      - direction
    SheetSize:
      enum:
      - small
      - medium
      - large
      type: string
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
    Site:
      type: object
      properties:
        name:
          type: string
        logo:
          type:
          - string
          - 'null'
          description: The path of a square PNG on this site.
        contact_email:
          type:
          - string
          - 'null'
        notice:
          type:
          - string
          - 'null'
          description: For all players.
        pages:
          type: array
          items:
            $ref: '#/components/schemas/SitePage'
        links:
          type: array
          items:
            $ref: '#/components/schemas/FooterLink'
      required:
      - contact_email
      - links
      - logo
      - name
      - notice
      - pages
    SitePage:
      type: object
      properties:
        slug:
          type: string
          description: Its address is /pages/SLUG.
          maxLength: 50
          pattern: ^[-a-zA-Z0-9_]+$
        title:
          type: string
          maxLength: 60
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        at_registration:
          type: boolean
          description: Link to it wherever people register.
      required:
      - at_registration
      - slug
      - title
      - url
    SitePageText:
      type: object
      properties:
        slug:
          type: string
          description: Its address is /pages/SLUG.
          maxLength: 50
          pattern: ^[-a-zA-Z0-9_]+$
        title:
          type: string
          maxLength: 60
        url:
          type: string
          format: uri-reference
          description: Its page on the site.
        at_registration:
          type: boolean
          description: Link to it wherever people register.
        html:
          type: string
          readOnly: true
          description: Without the title. It holds no script.
      required:
      - at_registration
      - html
      - slug
      - title
      - url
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
      enum:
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
      type: string
    TechniqueInsight:
      type: object
      properties:
        technique:
          $ref: '#/components/schemas/AnyTechnique'
        title:
          type: string
        samples:
          type: integer
          description: The times it was found, and `missed`.
        missed:
          type: integer
          description: The times the player guessed in its place.
        median_ms:
          type:
          - integer
          - 'null'
          description: The time taken to find it.
        total_ms:
          type: integer
        enough:
          type: boolean
          description: Whether `median_ms` rests on enough samples.
        trend:
          description: Null with too few.
          oneOf:
          - $ref: '#/components/schemas/Trend'
          - $ref: '#/components/schemas/Null'
        earlier_ms:
          type:
          - integer
          - 'null'
          description: The older half's median.
        recent_ms:
          type:
          - integer
          - 'null'
          description: The newer half's.
        others_median_ms:
          type:
          - integer
          - 'null'
          description: Null with too few.
      required:
      - earlier_ms
      - enough
      - median_ms
      - missed
      - others_median_ms
      - recent_ms
      - samples
      - technique
      - title
      - total_ms
      - trend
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
    TileRequest:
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
            $ref: '#/components/schemas/CellRequest'
          description: The cells that its number counts.
      required:
      - col
      - neighbours
      - outline
      - row
    Tiling:
      enum:
      - squares
      - squares4
      - hexagons
      - triangles
      - octagons
      type: string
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
    TrainNext:
      type: object
      properties:
        technique:
          $ref: '#/components/schemas/AnyTechnique'
        title:
          type: string
        why:
          $ref: '#/components/schemas/TrainingReason'
      required:
      - technique
      - title
      - why
    Training:
      type: object
      properties:
        rating:
          type: integer
        provisional:
          type: boolean
        answers:
          type: integer
          description: Those that moved the rating.
        best_rush:
          type:
          - integer
          - 'null'
        running_rush:
          type:
          - string
          - 'null'
          format: uuid
        mistakes_due:
          type: integer
        next_mistake_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the first of the others comes back.
        studying:
          type: integer
          description: Games that a worker has yet to study.
      required:
      - answers
      - best_rush
      - mistakes_due
      - next_mistake_at
      - provisional
      - rating
      - running_rush
      - studying
    TrainingReason:
      type: string
      description: 'Known values, to which more may be added: missed, slower_than_others,
        most_time.'
      x-extensible-enum:
      - missed
      - slower_than_others
      - most_time
    Trend:
      type: string
      description: 'Known values, to which more may be added: faster, slower, steady.'
      x-extensible-enum:
      - faster
      - slower
      - steady
    TypedPosition:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: As in a game.
        mines:
          type:
          - integer
          - 'null'
          description: Null if the text does not say.
      required:
      - board
      - mines
    UnrankedReason:
      type: string
      description: 'Known values, to which more may be added: custom, own_layout,
        shared, past_daily, second_try, hint, not_won, after_close, low_bbbv, held,
        rejected, voided, paused, carried_on, race, collection, design, clock_stepped,
        imported.'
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
      - design
      - clock_stepped
      - imported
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
    Window:
      type: object
      properties:
        top:
          type: integer
        left:
          type: integer
        rows:
          type: integer
        cols:
          type: integer
      required:
      - cols
      - left
      - rows
      - top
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
    get_game_design:
      operationId: get_game_design
      parameters:
        id: $response.body#/id
    open_game_as_draft:
      operationId: open_game_as_draft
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
- name: training
  description: Drills, insights, analysis and desktop replays.
- name: dailies
  description: The boards that everyone plays on the same day.
- name: leaderboards
  description: Each player's best win, ranked.
- name: collections
  description: Fixed boards in order, such as the campaign.
- name: designs
  description: Boards that players make, and their gallery.
- name: players
  description: Public profiles.
- name: races
  description: Several players on one board, from one countdown.
- name: me
  description: The caller's account, tokens, statistics and data.
- name: service
