openapi: 3.0.3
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
          description: ''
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
          description: '`csrf_failed`'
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
          description: '`database_unavailable`'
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
          description: ''
        '400':
          description: '`parse_error`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`authentication_failed`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`csrf_failed`'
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
          description: '`database_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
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
      description: Change the password, and end every other sign-in. Personal tokens
        go on working.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangePasswordRequest'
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
          description: '`csrf_failed`, `account_required`'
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
          description: '`database_unavailable`'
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
          description: ''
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
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`already_registered`'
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
          description: '`database_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/auth/reset/:
    post:
      operationId: request_reset
      description: Mail a reset link to each account with this address. The answer
        is always the same.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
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
          description: '`csrf_failed`'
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
          description: '`database_unavailable`, `mail_unavailable`'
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
          description: '`csrf_failed`'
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
          description: '`database_unavailable`'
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
          description: ''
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
        '503':
          description: '`database_unavailable`'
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
          description: ''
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
        '503':
          description: '`database_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
          description: '`csrf_failed`'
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
          description: '`database_unavailable`'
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
      description: Set or remove the address that password resets go to.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeEmailRequest'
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
          description: ''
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
          description: '`csrf_failed`, `account_required`'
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
          description: '`database_unavailable`'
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
          description: ''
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
        '503':
          description: '`database_unavailable`'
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
          description: ''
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
          description: '`csrf_failed`, `account_required`'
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
        '503':
          description: '`database_unavailable`'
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
          description: '`csrf_failed`, `account_required`'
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
        '503':
          description: '`database_unavailable`'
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
          description: ''
        '400':
          description: '`parse_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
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
          type: string
          nullable: true
          description: Null when it went into the cookie.
        player:
          $ref: '#/components/schemas/Player'
      required:
      - player
      - token
    DeleteAccountRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: Required of all but guests.
          maxLength: 256
    GuestRequest:
      type: object
      properties:
        cookie:
          type: boolean
          description: Put the token into an HttpOnly cookie, as the website does.
            Needs X-CSRFToken.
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
    NewPersonalToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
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
      - token
    PaginatedPersonalTokenList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/PersonalToken'
    PersonalToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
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
    PersonalTokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
    Ping:
      type: object
      properties:
        time:
          type: string
          format: date-time
      required:
      - time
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
          description: Empty when none was given.
      required:
      - barred
      - bot
      - email
      - guest
      - username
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
          description: Only for password resets.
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
    Session:
      type: object
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        csrf_token:
          type: string
          description: Send it as X-CSRFToken when using the cookie.
      required:
      - csrf_token
      - player
  securitySchemes:
    cookie:
      type: apiKey
      in: cookie
      name: surefoot_token
      description: For the website. Unsafe methods also need the X-CSRFToken header.
    token:
      type: http
      scheme: bearer
