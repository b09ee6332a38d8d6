
SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.fill_feed_outbox() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN
        INSERT INTO feed_outbox (game_ids, versions)
        SELECT array_agg(game_id ORDER BY n), array_agg(version ORDER BY n)
        FROM (SELECT game_id, version, row_number() OVER (ORDER BY occurred_at, game_id, version) AS n FROM inserted) e
        GROUP BY n / 256 ORDER BY n / 256;
        RETURN NULL;
      END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    IF TG_OP = 'DELETE' AND current_setting('cowbell.erasing', true) = 'on' THEN RETURN NULL; END IF;
    RAISE EXCEPTION 'The event log is append-only: % is not allowed.', TG_OP;
  END $$;
CREATE TABLE public.attempts (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    seat smallint NOT NULL,
    player_name text NOT NULL,
    number smallint NOT NULL,
    guess text NOT NULL,
    correct smallint,
    misplaced smallint,
    made_at timestamp with time zone NOT NULL
);
CREATE TABLE public.checkpoints (
    name text NOT NULL,
    "position" bigint NOT NULL,
    holder uuid,
    leased_until timestamp with time zone
);
CREATE TABLE public.daily_buckets (
    period text NOT NULL,
    wide boolean NOT NULL,
    start bigint NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.daily_hidings (
    game_id uuid NOT NULL,
    target_id uuid NOT NULL
);
CREATE TABLE public.daily_results (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    date text NOT NULL,
    points integer NOT NULL,
    elapsed_ms double precision NOT NULL
);
CREATE TABLE public.daily_standings (
    period text NOT NULL,
    player_id uuid NOT NULL,
    points integer NOT NULL,
    played smallint NOT NULL,
    elapsed_ms double precision NOT NULL,
    sort_key bigint NOT NULL,
    wide_bucket bigint NOT NULL,
    narrow_bucket bigint NOT NULL
);
CREATE TABLE public.dead_letters (
    game_id uuid NOT NULL,
    subscriber text NOT NULL,
    positions bigint[] NOT NULL,
    reason text NOT NULL
);
CREATE TABLE public.deadlines (
    game_id uuid NOT NULL,
    due_at timestamp with time zone
);
CREATE TABLE public.erasures (
    "position" bigint NOT NULL,
    game_id uuid NOT NULL,
    version integer NOT NULL,
    hash text NOT NULL,
    erased_at timestamp with time zone NOT NULL
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    type text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    data jsonb NOT NULL,
    previous_hash text,
    hash text NOT NULL,
    sealed jsonb
);
CREATE TABLE public.feed (
    "position" bigint NOT NULL,
    game_id uuid NOT NULL,
    version integer NOT NULL,
    listed boolean NOT NULL,
    opened_with text NOT NULL,
    checksum text NOT NULL
);
CREATE TABLE public.feed_outbox (
    id bigint NOT NULL,
    game_ids uuid[] NOT NULL,
    versions integer[] NOT NULL
)
WITH (vacuum_truncate='false');
ALTER TABLE public.feed_outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feed_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.game_players (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    name_key text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    league text,
    created_at timestamp with time zone NOT NULL,
    game text
);
CREATE TABLE public.hidings (
    game_id uuid NOT NULL,
    target_id uuid NOT NULL,
    hidden boolean NOT NULL
);
CREATE TABLE public.leaderboard (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    seat smallint NOT NULL,
    league text,
    player_name text NOT NULL,
    attempt_count smallint NOT NULL,
    elapsed_ms double precision NOT NULL,
    solved_at timestamp with time zone NOT NULL
);
CREATE TABLE public.matches (
    game_id uuid NOT NULL,
    game text NOT NULL,
    rules_version integer NOT NULL,
    ending text,
    changed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;
CREATE TABLE public.player_seats (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    player_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    alone boolean NOT NULL,
    won boolean,
    guesses smallint
);
CREATE TABLE public.players (
    game_id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    key_hash text NOT NULL,
    replaced_key_hash text
);
CREATE TABLE public.results (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    kind text NOT NULL,
    name_key text NOT NULL,
    won boolean NOT NULL,
    guesses smallint NOT NULL
);
CREATE TABLE public.signing_keys (
    public_key text NOT NULL,
    private_key text,
    ordinal integer NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    in_file boolean DEFAULT false NOT NULL
);
CREATE TABLE public.standings (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    player_name text NOT NULL,
    status text NOT NULL,
    attempt_count smallint NOT NULL,
    elapsed_ms double precision
);
CREATE TABLE public.streak_days (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    date text NOT NULL,
    solved boolean NOT NULL
);
CREATE TABLE public.tournament_games (
    game_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    round smallint NOT NULL,
    entrant smallint NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    attempt_count smallint NOT NULL,
    elapsed_ms double precision,
    points integer
);
CREATE TABLE public.tournament_members (
    game_id uuid NOT NULL,
    entrant smallint NOT NULL,
    player_id uuid,
    since timestamp with time zone NOT NULL,
    code text
);
CREATE TABLE public.tournaments (
    game_id uuid NOT NULL,
    open_round smallint,
    outline jsonb NOT NULL
);
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
INSERT INTO public.attempts VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 4, 1, 'Zoë', 1, '1023', 1, 2, '2087-01-01 00:36:49.159+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 5, 1, 'Zoë', 2, '1204', 0, 2, '2087-01-01 00:36:49.199+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 6, 1, 'Zoë', 3, '2035', 1, 2, '2087-01-01 00:36:49.237+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 7, 1, 'Zoë', 4, '2153', 2, 2, '2087-01-01 00:36:49.284+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 8, 1, 'Zoë', 5, '2513', 4, 0, '2087-01-01 00:36:49.304+00'),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 3, 1, 'Ada', 1, '1234', 0, 2, '2087-01-01 00:36:49.414+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 3, 1, 'Zoë', 1, '1023', 2, 1, '2087-01-01 00:36:50.929+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 4, 1, 'Zoë', 2, '1034', 1, 2, '2087-01-01 00:36:50.948+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 5, 1, 'Zoë', 3, '1243', 1, 1, '2087-01-01 00:36:50.971+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 6, 1, 'Zoë', 4, '5013', 3, 0, '2087-01-01 00:36:50.984+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 7, 1, 'Zoë', 5, '6013', 3, 0, '2087-01-01 00:36:51.024+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 8, 1, 'Zoë', 6, '7013', 3, 0, '2087-01-01 00:36:51.047+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 9, 1, 'Zoë', 7, '8013', 3, 0, '2087-01-01 00:36:51.06+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 10, 1, 'Zoë', 8, '9013', 4, 0, '2087-01-01 00:36:51.079+00'),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 3, 1, 'Grace H.', 1, '1023', 0, 1, '2087-01-01 00:36:51.485+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 3, 1, 'Zoë', 1, '1023', 1, 1, '2087-01-01 00:36:51.797+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 4, 1, 'Zoë', 2, '1245', 0, 1, '2087-01-01 00:36:51.818+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 5, 1, 'Zoë', 3, '2067', 0, 2, '2087-01-01 00:36:51.847+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 6, 1, 'Zoë', 4, '3628', 0, 2, '2087-01-01 00:36:51.912+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 7, 1, 'Zoë', 5, '6173', 4, 0, '2087-01-01 00:36:51.954+00'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 3, 1, 'Grace H.', 1, '1023', 0, 1, '2087-01-01 00:36:52.362+00'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 4, 1, 'Grace H.', 2, '2456', 1, 1, '2087-01-01 00:36:52.414+00'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 5, 1, 'Grace H.', 3, '2578', 0, 3, '2087-01-01 00:36:52.454+00'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 6, 1, 'Grace H.', 4, '7259', 1, 3, '2087-01-01 00:36:52.5+00'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 7, 1, 'Grace H.', 5, '9752', 4, 0, '2087-01-01 00:36:52.52+00');
INSERT INTO public.checkpoints VALUES
	('daily-standings', 155, NULL, NULL),
	('round-scoring', 155, NULL, '2087-01-01 00:36:57.053109+00'),
	('streaks', 155, NULL, NULL),
	('tournament-deletion', 156, NULL, NULL),
	('player-deletion', 156, NULL, '2087-01-01 00:36:57.700509+00');
INSERT INTO public.daily_buckets VALUES
	('race 2087-01-01', true, 4250984631865704448, 1),
	('race 2087-01', false, 4250984631865704530, 1),
	('race 2087-01/17', true, 4233383649728266240, 1),
	('race 2087-01', true, 4250984631865704448, 1),
	('race 2087-01-01/17', true, 4233383649728266240, 1),
	('race 2087-01-01', false, 4250984631865704530, 1),
	('race 2087-01/9', true, 4250975835772682240, 1),
	('race 2087-01-01/9', true, 4250975835772682240, 1),
	('2087-01-01', true, 5400801115635712, 1),
	('2087-01', false, 5400801115635876, 1),
	('2087-01', true, 5400801115635712, 1),
	('2087-01-01', false, 5400801115635876, 1),
	('2087-01-01', false, 5365616743547076, 1),
	('2087-01-01', true, 5365616743546880, 1),
	('2087-01', true, 5365616743546880, 1),
	('2087-01', false, 5365616743547076, 1),
	('2087-01', true, 5453577673768960, 1),
	('2087-01-01', true, 5453577673768960, 1),
	('2087-01-01', false, 5453577673768960, 1),
	('2087-01', false, 5453577673768960, 1);
INSERT INTO public.daily_hidings VALUES
	('331d59ab-9cbb-4599-8d19-ea89a3bb03a8', '96004251-fe1e-428b-99c0-57508c612343');
INSERT INTO public.daily_results VALUES
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', '5407c173-b03f-4204-b005-199e7aa00b82', 'race 2087-01-01', 70016, 82),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', '96004251-fe1e-428b-99c0-57508c612343', 'race 2087-01-01', 70015, 147),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', '1e3de92b-d852-411a-8654-f8c09f65fe52', '2087-01-01', 3, 165),
	('bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', '12d20b93-f90b-4c18-8151-203ac41dba59', '2087-01-01', 5, 199),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', '7feea891-aff3-4af7-836f-6895402ec533', '2087-01-01', 0, 0);
INSERT INTO public.daily_standings VALUES
	('race 2087-01-01', '5407c173-b03f-4204-b005-199e7aa00b82', 70016, 1, 82, 4250984631865704530, 4250984631865704448, 4250984631865704530),
	('race 2087-01', '5407c173-b03f-4204-b005-199e7aa00b82', 70016, 1, 82, 4250984631865704530, 4250984631865704448, 4250984631865704530),
	('2087-01', '1e3de92b-d852-411a-8654-f8c09f65fe52', 3, 1, 165, 5400801115635877, 5400801115635712, 5400801115635876),
	('2087-01-01', '1e3de92b-d852-411a-8654-f8c09f65fe52', 3, 1, 165, 5400801115635877, 5400801115635712, 5400801115635876),
	('2087-01-01', '12d20b93-f90b-4c18-8151-203ac41dba59', 5, 1, 199, 5365616743547079, 5365616743546880, 5365616743547076),
	('2087-01', '12d20b93-f90b-4c18-8151-203ac41dba59', 5, 1, 199, 5365616743547079, 5365616743546880, 5365616743547076),
	('2087-01-01', '7feea891-aff3-4af7-836f-6895402ec533', 0, 1, 0, 5453577673768960, 5453577673768960, 5453577673768960),
	('2087-01', '7feea891-aff3-4af7-836f-6895402ec533', 0, 1, 0, 5453577673768960, 5453577673768960, 5453577673768960);
INSERT INTO public.deadlines VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', NULL),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', '2087-01-02 00:36:49.414+00'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', NULL),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', NULL),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', '2087-01-02 00:36:49.698+00'),
	('23e553b5-f65c-47e1-9e9d-461dde743762', '2087-01-02 00:36:49.742+00'),
	('5407c173-b03f-4204-b005-199e7aa00b82', NULL),
	('96004251-fe1e-428b-99c0-57508c612343', NULL),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', '2087-01-02 00:36:49.863+00'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', NULL),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', NULL),
	('331d59ab-9cbb-4599-8d19-ea89a3bb03a8', NULL),
	('271d7375-6387-4342-8ec7-5b06a884927e', NULL),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', '2087-04-01 00:36:50.748+00'),
	('cd7de492-af99-46e8-8af8-673b29b3ff99', NULL),
	('1e3de92b-d852-411a-8654-f8c09f65fe52', NULL),
	('7feea891-aff3-4af7-836f-6895402ec533', NULL),
	('c337a5dd-fbc3-460b-8d35-902c789e2999', NULL),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', NULL),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', NULL),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', '2087-01-02 00:36:51.485+00'),
	('467a9f4a-5c4d-45b3-8665-424882772571', NULL),
	('8c200633-479e-4599-844a-547d9516ba15', NULL),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', NULL),
	('9bd5017d-fdec-4963-802c-39d22672773b', '2087-01-01 00:46:52.546+00'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', '2087-01-02 00:36:52.249+00'),
	('f2f7360c-5516-4745-8d25-f3f3814d00d1', NULL);
INSERT INTO public.erasures VALUES
	(156, '12d20b93-f90b-4c18-8151-203ac41dba59', 1, 'b4ad95b1a82ca5ec49be293d04de3fd29257018e25639ac8e03ef580344e3a6b', '2087-01-01 00:36:52.68+00'),
	(158, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 10, 'f65b734318b5046a2938dba6707d6863e80c911699d06c8f6c71bf8a85dea1b4', '2087-01-01 00:36:52.717+00'),
	(157, '8f61fc74-6229-4a31-b8dc-24bb947f8900', 1, '49e2b73a2207ee8c8a21a58758ad5878890ffeeb850f5b10a96910afd5c1d9b7', '2087-01-01 00:36:52.717+00');
INSERT INTO public.events VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 1, 'PlayersRegistered', '2087-01-01 00:36:48.86+00', '{"rules": {"order": "SIMULTANEOUS", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": "5e318f8cf9cbe249", "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "5bd24c5dba1b04dfba3f23dc6dd4cfccfcb864f2ccc47fbe2f07a2293a784e16"}, {"name": "Grace", "seat": 2, "commitment": "19dc96c58d6c6b2ee819f6ff5644ccec4d97c3a2c2ecc3c28c6d5d924d093ff6"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'c61b721d457f29e343e0ed7c919a841bf6ef133ac848d134d8d116707e18aad8', '{"tokens": {"466b3a974aece881bc19a30b617286c13c6f8bb98ce64314e53261a779e00e87": 1, "555e485a06feaf2155c9140b3780624d3421bfa6925e02cb42ad52b94e620c38": "invite", "9173b38dd78ff24f3dedf37a74257545e868c61ec849a32221b49cd2cb3e448f": "host", "b2cbade05f257b95c9175ecbd3a7fbf14ac638f01e57de9ea8910fd1661f9267": 2}, "openings": {"1": {"salt": "ca92e95922a3c9126bf55efc9422f4a3", "secret": "2513"}, "2": {"salt": "b76f4c3159d4670558ffce926824fe30", "secret": "6872"}}, "correlationId": "0b07b836db816d10"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 2, 'PlayerJoined', '2087-01-01 00:36:48.956+00', '{"name": "Alan", "seat": 3, "commitment": "ea34bd98af9bfef8fcd91c8acc75e422e385eb42f56d6da14eec2fffedca7bda"}', 'c61b721d457f29e343e0ed7c919a841bf6ef133ac848d134d8d116707e18aad8', '96feb679bc7a3a9872b5bb550f54af0db3fcf509cba3eb5838fb43c9497312e4', '{"tokens": {"d3e9ccc45e47343f6935110d505362804e6c5db723176e8d43d2fb4c6231e6ab": 3}, "openings": {"3": {"salt": "41705e41e72ee85ff4be0d968b9e239b", "secret": "2501"}}, "correlationId": "68c1eaa7de2453e8"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 3, 'TurnStarted', '2087-01-01 00:36:49.058+00', '{"seat": 1}', '96feb679bc7a3a9872b5bb550f54af0db3fcf509cba3eb5838fb43c9497312e4', '6b1be28e3960f0d40121ae428e252533ccc3656d63311e00c1879fc27f81950d', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "5d0c1197c662a8c0753bd5fabf8df42e0b833dfe6267e1d20194cb429afe9a3a", "events": 1}, "correlationId": "271a86826f4236cd"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 4, 'GuessSubmitted', '2087-01-01 00:36:49.159+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "1023", "number": 1}', '6b1be28e3960f0d40121ae428e252533ccc3656d63311e00c1879fc27f81950d', '9e008532f9db256c2dc2de7b8a706ba3d00ee3b06908afe46a1c80a72b4b21fe', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "c1668c9b77a9865427f66b4c7e036c7446831169ee0a855282b10163a84ea8b7", "events": 1}, "correlationId": "82cd670f7347106c"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 5, 'GuessSubmitted', '2087-01-01 00:36:49.199+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1204", "number": 2}', '9e008532f9db256c2dc2de7b8a706ba3d00ee3b06908afe46a1c80a72b4b21fe', '633a664d5bf0a47580aebc978ec6ef507ac9f8e3ba30aeb81f647b8e6a9baa97', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "c5da14d8da372bafe71188314f0638480d3bc93cf88776dc0989a1019e9083b5", "events": 1}, "correlationId": "1cd2eaa925d43c9b"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 6, 'GuessSubmitted', '2087-01-01 00:36:49.237+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "2035", "number": 3}', '633a664d5bf0a47580aebc978ec6ef507ac9f8e3ba30aeb81f647b8e6a9baa97', '966163cf8f1d6b83660fcd64d70bdbbf25a830847b02c2cec40c4ee80b460d65', '{"command": {"id": "921772f7b5114abb193443551507fc27ed8d1db3c8c4e75c49c8266ba71fd2b5", "input": "7c9ab30f1dbecd8037e7826010c7c7a9e245a11773ca3a4757d3f503af9c21c8", "events": 1}, "correlationId": "304a0f262f8b9baa"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 7, 'GuessSubmitted', '2087-01-01 00:36:49.284+00', '{"hint": {"correct": 2, "misplaced": 2}, "seat": 1, "guess": "2153", "number": 4}', '966163cf8f1d6b83660fcd64d70bdbbf25a830847b02c2cec40c4ee80b460d65', '29181f74df6671aa1fe2533b2f6f7eafbc4068e4d51230ed29e4b69eca2e3618', '{"command": {"id": "f61f75434fc3dec9b8e9e1eb8159fdfed35362772bc1a59781bbb6fdfb22094c", "input": "4aba03b5de56dd457217cf16e93b8f07ff7a539b8bd5545a466feb39d3e98240", "events": 1}, "correlationId": "9d9c415396b3b395"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 8, 'GuessSubmitted', '2087-01-01 00:36:49.304+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "2513", "number": 5}', '29181f74df6671aa1fe2533b2f6f7eafbc4068e4d51230ed29e4b69eca2e3618', '8fe27caaf3b41eb8b8faf5167357bdec000aabf2a7bcec30c44c66db6cf8de99', '{"command": {"id": "d1ac3ab529950ba5a0e73235bd3c654b85df5ad2d9260cc5865c118249209357", "input": "23fceee62e65a632384f9959e55ce6208b9fcf61501aa5765a7d8d2811745a77", "events": 2}, "correlationId": "365400f26572da61"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 9, 'TurnEnded', '2087-01-01 00:36:49.304+00', '{"salt": "ca92e95922a3c9126bf55efc9422f4a3", "seat": 1, "byHost": false, "secret": "2513", "status": "SOLVED", "elapsedMs": 246}', '8fe27caaf3b41eb8b8faf5167357bdec000aabf2a7bcec30c44c66db6cf8de99', 'b0a57ea23aa7e4d3189dea5898b02051adbcf38ccf0ac0f780f968ff160df1d3', '{"correlationId": "365400f26572da61"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 10, 'TurnEnded', '2087-01-01 00:36:49.332+00', '{"salt": "b76f4c3159d4670558ffce926824fe30", "seat": 2, "byHost": true, "secret": "6872", "status": "FORFEITED", "elapsedMs": null}', 'b0a57ea23aa7e4d3189dea5898b02051adbcf38ccf0ac0f780f968ff160df1d3', '266ae2fac2554b5524c824a6c0a803da23542f2f7e73c977953705cb7e855a78', '{"command": {"id": "83cbfd2712ed077a4c276a5c95ee8d647c042044b156659d62b9c23204d8cfb5", "input": "17a7f4e88ebc53b40d747534c472ca4f5402f87188ddd7c952314d2bf42db4e9", "events": 1}, "correlationId": "5349681eea0e8cfc"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 11, 'TurnEnded', '2087-01-01 00:36:49.348+00', '{"salt": "41705e41e72ee85ff4be0d968b9e239b", "seat": 3, "byHost": true, "secret": "2501", "status": "FORFEITED", "elapsedMs": null}', '266ae2fac2554b5524c824a6c0a803da23542f2f7e73c977953705cb7e855a78', 'd161d28893c422e2280dcc7b3a899ee54d07535afd26cea4eb64855c339e7192', '{"command": {"id": "e4eafa91c194f97e1ac9c24e424dc549e68d88dec41f76562400fbcacd4b7e8c", "input": "144fdb8bb749854f01295473417fb3f51bcc5f96afcfbe511ae02d340e0b375b", "events": 2}, "correlationId": "a858cd08ba35803a"}'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 12, 'ContestEnded', '2087-01-01 00:36:49.348+00', '{}', 'd161d28893c422e2280dcc7b3a899ee54d07535afd26cea4eb64855c339e7192', '7a419e13ca35878806c9e974fcad98eb82e206c9b382c2fc2bb48b1806b7f0d6', '{"correlationId": "a858cd08ba35803a"}'),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 1, 'PlayersRegistered', '2087-01-01 00:36:49.368+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": false, "players": [{"name": "Ada", "seat": 1, "commitment": "145c933a3957888d0fd73b8340e60a38899fa30f9c7ac1527ba2e4014361b4d8"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '1d2a65d160bfe15ad008b9ec7bda0c57683834077a0605f431fdbde595876246', '{"tokens": {"79071257368146ba156892df328d54644f3e4187769e73a1eeafa31dce40e3ec": "invite", "a9b5e706a058024ee8ca608be90202307fa2904cddf39e562f838846a73b17d5": "host", "e0fec8dc69c72a54aed2022291639991d6124bc06debc5dab55b4f63fc158f07": 1}, "openings": {"1": {"salt": "0dd93915c7bd06e1ab84b352f92d3679", "secret": "2049"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413", "correlationId": "4917338ef3988ffb"}'),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 2, 'TurnStarted', '2087-01-01 00:36:49.393+00', '{"seat": 1}', '1d2a65d160bfe15ad008b9ec7bda0c57683834077a0605f431fdbde595876246', '4d255dee5017d095f5c4dc745905fa43410878bbef1f32b3d69e7fb2b8254e64', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "7e10c5cdbdcc3eece51a1ab4d31b588c5799a1525dd9a7c57b59a5ccd60c7555", "events": 1}, "correlationId": "7a60b7984ed75aab"}'),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 3, 'GuessSubmitted', '2087-01-01 00:36:49.414+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1234", "number": 1}', '4d255dee5017d095f5c4dc745905fa43410878bbef1f32b3d69e7fb2b8254e64', '6e900a20a40c83c899ef10c1b11caf63b25e22844b751ea5ad5dca7c40ec5a9c', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "b20a8ae33db0dc0dfd136f23215e2715cd514d59c51a99a1b6d2e7f42f86f66a", "events": 1}, "correlationId": "a198da30a079d7c3"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 3, 'PlayerAnswered', '2087-01-01 00:36:49.454+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', '2df5b8d526db3c2e12d0501ff10e9160b1ce6be3e6f08afbfbc2a7aa3e01ddbc', '44434cc767125a256f2f6fe0e0439800acef7b924442abe196d0129a8694b42d', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}, "correlationId": "2df68a04218f881d"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 4, 'HintsCorrected', '2087-01-01 00:36:49.47+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '44434cc767125a256f2f6fe0e0439800acef7b924442abe196d0129a8694b42d', '2afe08a828256a522878fccc2d7c409f30b77fe919fbcfbd176a8e8f37016254', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}, "correlationId": "4e9b6af0e0acd0b9"}'),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 3, 'CellRevealed', '2087-01-01 00:36:49.617+00', '{"row": 0, "value": 1, "column": 4}', '4fb829d9128e1cb8139a47ca4b285524b1a1829d287ff7e2e541dc7d7821ef80', '63942fe72f4e90e85563fb6a0a8bb32c4735951c22789d36c23625750132cd6b', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "50efd7f43a01c9649bd09a5550e35c9ec7a91f4484ea4e70f371c0012fb41db0", "events": 2}, "correlationId": "ea3859b048327329"}'),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 4, 'PairsEnded', '2087-01-01 00:36:49.617+00', '{"salt": "97bb78c9c6f1995a33b353c2c3947b8c", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25", "outcome": "WON"}', '63942fe72f4e90e85563fb6a0a8bb32c4735951c22789d36c23625750132cd6b', '4ee08721ba56c78e1d86e388b777646b4102900e5ca2b4b07a62bd13d8f8ab3c', '{"correlationId": "ea3859b048327329"}'),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 1, 'DuelStarted', '2087-01-01 00:36:49.632+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "134d600647bd49aef1f1f398eb324d255d61fae87e73278ba82a07392b8e5c18", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '88c553ee5338e3328024612b2e6a0e7adc51cb16e1b4b8e96dbc06da1eb7b87d', '{"notes": {"symmetry": {"digits": [0, 2, 3, 8, 6, 9, 4, 5, 7, 1], "places": [0, 2, 3, 1]}}, "tokens": {"f106f821a26ee8f7eb81d49f4a3271086ea7aa2da649f494c340050a121bab9a": "host"}, "openings": {"1": {"salt": "db9309ed0ec5a65f889d201831d398e4", "secret": "5314"}}, "correlationId": "3940aaebfa09eeb3"}'),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 2, 'ComputerGuessed', '2087-01-01 00:36:49.632+00', '{"guess": "2863", "round": 1}', '88c553ee5338e3328024612b2e6a0e7adc51cb16e1b4b8e96dbc06da1eb7b87d', 'd8da7b54a1391e44434a07323b42185dc9b508212a86cb4e5aea2a085820f790', '{"correlationId": "3940aaebfa09eeb3"}'),
	('96004251-fe1e-428b-99c0-57508c612343', 1, 'PlayerCreated', '2087-01-01 00:36:49.782+00', '{"name": "Rude"}', NULL, '89f5a30889f2bb9a88bc1dfe008727178f3aa952d220774e50d3973e8acd14f1', '{"metadata": {"keyHash": "736315fdaab3d0997be9dbac8e993b1f0037c4bf9b2dc4c30e2cb61f1c5b68e1", "replacedKeyHash": null}, "correlationId": "cb089855af63eacf"}'),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 4, 'MoveMade', '2087-01-01 00:36:49.863+00', '{"move": "bet", "seat": 1, "number": 1, "commitment": "4c75046fcdd741eded8ab6e5a55adcad93d63cfe74ace0f5341ebf5a59ef9ff1", "followedBy": 0}', '6bdbfa3f1d789eca5c601999302080ae9077754a0d4e133302b395e9c5a53802', '888516d3bd040717bca5bd9dd98a33b211734309008e32cfdf6fc4024860d0d2', '{"notes": {"move": {"json": "{\"amount\":7}", "move": "bet", "salt": "c7deb308f888052ffbc814a278baa255", "seat": 1, "bytes": 258, "number": 1}}, "command": {"id": "0a629ce7ceddee793c84cfbd811b373dbc3628c5a3c4ff832fdadab05337e1cd", "input": "d702240c13d16cd8aaa00c10725c050d28a8f26467aed08e9edf9b948c8cd08e", "events": 1}, "correlationId": "c3092719d28685f8"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 1, 'MatchCreated', '2087-01-01 00:36:49.914+00', '{"game": "race", "listed": true, "playerName": "Ada", "idleSeconds": 86400, "rulesVersion": 1, "seedCommitment": "34257133979813c9caf65ce8b04ba5768f3fa5b13d24cf817e59e22f582af03f"}', NULL, 'f83e7c229b75d744332020426589e2f8a9fca0fca5962115c3be448dc8e5d744', '{"notes": {"seed": {"serverSeed": "1bc053f0f186fab3c6a7baec97f2f0b29b9549a85f120e2ea15dd781eab51379"}}, "metadata": {"daily": "2087-01-01", "players": {"1": "5407c173-b03f-4204-b005-199e7aa00b82"}, "arranged": true}, "correlationId": "338f227754fc1920"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 8, 'MoveMade', '2087-01-01 00:36:50.275+00', '{"data": {}, "move": "roll", "seat": 1, "number": 3, "followedBy": 3}', 'a53e5c0fd1bd7fde54e8452f505e755057e931542f8b6614872ae0c93dd5e870', '4df70ed98cd0f67a0935bd9d75472c5fb9d34a51bcb41230777b7ca4f6a0e206', '{"command": {"id": "1da1d83ff60f1c8d2bd5a55e40ff1c4b4f47f369980cd21fd6f669efaebfed10", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 4}, "correlationId": "ac28cb9eea71ed0b"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 9, 'Rolled', '2087-01-01 00:36:50.275+00', '{"face": 6, "seat": 1}', '4df70ed98cd0f67a0935bd9d75472c5fb9d34a51bcb41230777b7ca4f6a0e206', 'e34846c6c378ac437e2af39306c96f8e75e149e00261b13e76e47a922f457cff', '{"correlationId": "ac28cb9eea71ed0b"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 10, 'ContestEnded', '2087-01-01 00:36:50.275+00', '{"seat": 1, "bonuses": [70001]}', 'e34846c6c378ac437e2af39306c96f8e75e149e00261b13e76e47a922f457cff', '5f82fb262d87e99d20c658bec0b2688616069bcbbe02c85519cc7f6007a9eac8', '{"correlationId": "ac28cb9eea71ed0b"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 11, 'MatchEnded', '2087-01-01 00:36:50.275+00', '{"seat": null, "ending": "PLAYED", "points": [70015], "secret": {"bonuses": [70001]}, "serverSeed": "f3290596210d18f7de3d9174c020b42bb870cf09bb1d12b7198c9ae582fbd6c0", "hiddenMoves": []}', '5f82fb262d87e99d20c658bec0b2688616069bcbbe02c85519cc7f6007a9eac8', '02636a22fb946e92ebf3063058c593c1845d58dd16fd3ae68895e11e2b3a57f7', '{"correlationId": "ac28cb9eea71ed0b"}'),
	('331d59ab-9cbb-4599-8d19-ea89a3bb03a8', 1, 'TargetHidden', '2087-01-01 00:36:50.313+00', '{"targetId": "96004251-fe1e-428b-99c0-57508c612343"}', NULL, '9ba46015c4c1abb7d1482353fcec8e27f4696c42a146aaa883b8c17e86aa6ac0', '{"metadata": {"hiding": true}, "correlationId": "9ff3aed1cb99f63f"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 1, 'DuelStarted', '2087-01-01 00:36:49.43+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "21b08fc32a60b99881f4957f6b8159f55fe858fae0a114de42e659a7ee29e53d", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '240a1b8b9af4c274749167a0686bcf80e48ccf71977b17dbe7809b160872db58', '{"notes": {"symmetry": {"digits": [0, 3, 1, 9, 6, 5, 2, 8, 4, 7], "places": [0, 3, 1, 2]}}, "tokens": {"49607193685422494cc26f67e12912f4adc52035c4b64f775e8f34af49e4abb8": "host"}, "openings": {"1": {"salt": "726c39e176dadde88f40b38063c87d75", "secret": "5314"}}, "correlationId": "2ea25142933853ed"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 2, 'ComputerGuessed', '2087-01-01 00:36:49.43+00', '{"guess": "3619", "round": 1}', '240a1b8b9af4c274749167a0686bcf80e48ccf71977b17dbe7809b160872db58', '2df5b8d526db3c2e12d0501ff10e9160b1ce6be3e6f08afbfbc2a7aa3e01ddbc', '{"correlationId": "2ea25142933853ed"}'),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 4, 'HintsCorrected', '2087-01-01 00:36:49.698+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '3b013a9aa7513f8c4e5d769a69a2ffa45cfd77ad0be4354026b0bc045c306c05', '3b2c4b58b590273647a7f698571d87464ff107cec8c78d441047eca1115f209c', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}, "correlationId": "20919fe75fa6252b"}'),
	('23e553b5-f65c-47e1-9e9d-461dde743762', 1, 'PairsStarted', '2087-01-01 00:36:49.709+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "ac9c6d2435a11adbb49140fb7dad60f6f8b30f177c22a649b7ca132cbfc27be3", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, 'b67c814638a617bb9e5d0425b9d8d0bbb3822636d4adc8012dea10aa28bd2068', '{"tokens": {"069d696295d821bc36cccae7e11d5156997f03b8bf7df01cf246677b075a4e70": "host"}, "openings": {"1": {"salt": "09944b1da03f01a250cceea4bac2cc61", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413", "correlationId": "bb9d38195e11afbe"}'),
	('23e553b5-f65c-47e1-9e9d-461dde743762', 2, 'CellRevealed', '2087-01-01 00:36:49.742+00', '{"row": 0, "value": 1, "column": 0}', 'b67c814638a617bb9e5d0425b9d8d0bbb3822636d4adc8012dea10aa28bd2068', '4d66acb36dce4df23144299f47b62d5c7815b53294cb95897fe0f4216645bcf8', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}, "correlationId": "7c550e7102d7276d"}'),
	('5407c173-b03f-4204-b005-199e7aa00b82', 1, 'PlayerCreated', '2087-01-01 00:36:49.771+00', '{"name": "Ada"}', NULL, '8f08db2486a27a36ff5039b579667f0a0f4be6e75d96cb63799ae8bad016ed60', '{"metadata": {"keyHash": "857a4423e9aa0b845cc81b3e19bb7d3e8eda3b12f4e8e82b0b84c71c16ad7ee7", "replacedKeyHash": null}, "correlationId": "61798a10e90b4985"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 2, 'MatchStarted', '2087-01-01 00:36:49.964+00', '{"entropy": "1f9735fbe16b9b06c844ba8a6a342205", "followedBy": 1}', 'f83e7c229b75d744332020426589e2f8a9fca0fca5962115c3be448dc8e5d744', '76ca605e876a0d0aab804ac9d13ac2c1af1d347c1a4ca25ee7f1daba9ef33565', '{"notes": {"deal": {"json": "{\"bonuses\":[70003]}", "bytes": 46}}, "correlationId": "ca60bf7ca1137f63"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 3, 'Lined', '2087-01-01 00:36:49.964+00', '{"seats": 1}', '76ca605e876a0d0aab804ac9d13ac2c1af1d347c1a4ca25ee7f1daba9ef33565', 'ab42d07a6f67d07780454c31960d1399a636e69060da48fa6e8c8bf3110d4147', '{"correlationId": "ca60bf7ca1137f63"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 4, 'MoveMade', '2087-01-01 00:36:49.991+00', '{"data": {}, "move": "roll", "seat": 1, "number": 1, "followedBy": 1}', 'ab42d07a6f67d07780454c31960d1399a636e69060da48fa6e8c8bf3110d4147', '1e5fe5b2e59760f94a322b2aef6c14bb1ca3717a2781548c5c2560ca3fd96380', '{"command": {"id": "1431d1accad6415ce312e9f0868d3ad33129469e0e43bf451fdca8b345db692d", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "79acc60ac8187d49"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 5, 'Rolled', '2087-01-01 00:36:49.991+00', '{"face": 6, "seat": 1}', '1e5fe5b2e59760f94a322b2aef6c14bb1ca3717a2781548c5c2560ca3fd96380', '55766e85fa96b488a48b7948a5980c71d56854daaa8e44073df18497c6c79291', '{"correlationId": "79acc60ac8187d49"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 1, 'MatchCreated', '2087-01-01 00:36:50.075+00', '{"game": "race", "listed": true, "playerName": "Rude", "idleSeconds": 86400, "rulesVersion": 1, "seedCommitment": "9b03c1f618f96a641e573d55537837b38e54bbb399e46fa33e0b7286f2a53c0b"}', NULL, 'dac9bf5c1368d3da3a1531109d0f983eb0aa3da8a1b8db482ef59d01fbd26bd1', '{"notes": {"seed": {"serverSeed": "f3290596210d18f7de3d9174c020b42bb870cf09bb1d12b7198c9ae582fbd6c0"}}, "metadata": {"daily": "2087-01-01", "players": {"1": "96004251-fe1e-428b-99c0-57508c612343"}, "arranged": true}, "correlationId": "627118eb6cd88142"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 4, 'MoveMade', '2087-01-01 00:36:50.21+00', '{"data": {}, "move": "roll", "seat": 1, "number": 1, "followedBy": 1}', '77f0781fca292c751fecafd734cf068b71931504e441c4fe7a8c147307295c44', 'df4cfa1186695fc54a5b7f0a75d0c70e51d9486cf15fa8eaa97c4ddd4f81a16b', '{"command": {"id": "1431d1accad6415ce312e9f0868d3ad33129469e0e43bf451fdca8b345db692d", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "4373390fb9b2795c"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 5, 'Rolled', '2087-01-01 00:36:50.21+00', '{"face": 4, "seat": 1}', 'df4cfa1186695fc54a5b7f0a75d0c70e51d9486cf15fa8eaa97c4ddd4f81a16b', '32bd7d7dc1b6b5f7bcdcf2e1da894088e8d38486eb07a6334107c9d27f4f9801', '{"correlationId": "4373390fb9b2795c"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 1, 'TournamentCreated', '2087-01-01 00:36:50.351+00', '{"game": "race", "name": "Club", "turnSeconds": 600}', NULL, '55d926f567a65683019b5f86aa9f8678ef8131dd40117d338965a541a09a07aa', '{"metadata": {"joinCode": "B210ZR6B", "organiser": "5407c173-b03f-4204-b005-199e7aa00b82"}, "correlationId": "282761351b61d689"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 8, 'MoveMade', '2087-01-01 00:36:50.672+00', '{"data": {}, "move": "roll", "seat": 1, "number": 3, "followedBy": 3}', '9bb3ae069afad2fc243d3076e5427c5592e9e62df711b7d36e6456c2b97da126', '0abd9262aceb9861c2e8151975db4b7f8ae459be208f476e89cfb000e1b29eb7', '{"command": {"id": "1da1d83ff60f1c8d2bd5a55e40ff1c4b4f47f369980cd21fd6f669efaebfed10", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 4}, "correlationId": "949a6e49dc1f142c"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 9, 'Rolled', '2087-01-01 00:36:50.672+00', '{"face": 2, "seat": 1}', '0abd9262aceb9861c2e8151975db4b7f8ae459be208f476e89cfb000e1b29eb7', '6158aae13cd91c5b7dedae482ffcaeda17eca5ba5d30786ae772b8e913745d4f', '{"correlationId": "949a6e49dc1f142c"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 10, 'ContestEnded', '2087-01-01 00:36:50.672+00', '{"seat": 1, "bonuses": [70001]}', '6158aae13cd91c5b7dedae482ffcaeda17eca5ba5d30786ae772b8e913745d4f', '5f731ea060eea20d8782eecc5e99760b092e492d274d5852bda2a188e176e55b', '{"correlationId": "949a6e49dc1f142c"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 5, 'PlayerGuessed', '2087-01-01 00:36:49.52+00', '{"hint": {"correct": 4, "misplaced": 0}, "guess": "5314", "round": 1}', '2afe08a828256a522878fccc2d7c409f30b77fe919fbcfbd176a8e8f37016254', '65cddf80de2ae82408530975d9622d43b80c3c4b3806324b53b1b6201fcb459d', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "fb97c8d968ea81b26a8da607bf0b8a467b3e02e93a15bb119aff1b49a88bf6b8", "events": 2}, "correlationId": "6bfafcc0e0de573d"}'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 6, 'DuelEnded', '2087-01-01 00:36:49.52+00', '{"salt": "726c39e176dadde88f40b38063c87d75", "ending": "FOUND", "secret": "5314", "winner": "PLAYER"}', '65cddf80de2ae82408530975d9622d43b80c3c4b3806324b53b1b6201fcb459d', '7db8b4accddbe272296881c7981c95054d668ca64f5748d54d8e6d4a158993de', '{"correlationId": "6bfafcc0e0de573d"}'),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 1, 'PairsStarted', '2087-01-01 00:36:49.541+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "4dddfa5314c99415ed430f226be179c8a15bda81d17075cc3415af6c0d68a1ae", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, 'cbaf1f6e988dddea1236b2b848d5328fdfc0c2e6c87432fb533548dfd52ca927', '{"tokens": {"6ea1383802505522e25a038f6edd6f0aa47784c1e81c0a4f999b5c805b81cb0b": "host"}, "openings": {"1": {"salt": "97bb78c9c6f1995a33b353c2c3947b8c", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413", "correlationId": "2621bd589a46ca7b"}'),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 2, 'CellRevealed', '2087-01-01 00:36:49.561+00', '{"row": 0, "value": 1, "column": 0}', 'cbaf1f6e988dddea1236b2b848d5328fdfc0c2e6c87432fb533548dfd52ca927', '4fb829d9128e1cb8139a47ca4b285524b1a1829d287ff7e2e541dc7d7821ef80', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}, "correlationId": "e38a2320cd10f82e"}'),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 3, 'PlayerAnswered', '2087-01-01 00:36:49.657+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', 'd8da7b54a1391e44434a07323b42185dc9b508212a86cb4e5aea2a085820f790', '3b013a9aa7513f8c4e5d769a69a2ffa45cfd77ad0be4354026b0bc045c306c05', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}, "correlationId": "12352c6ab688174c"}'),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 1, 'MatchCreated', '2087-01-01 00:36:49.815+00', '{"game": "race", "listed": true, "playerName": "Ada", "idleSeconds": 86400, "rulesVersion": 1, "seedCommitment": "9ecd446b4eabb3a9bfcf00fd95d12d10d30194d826dc2561018ccd2abd5a8ff9"}', NULL, '05f9e5f22aec2988f884029c3aa63b96b5c9a1de9a77d6a86c07a3258d9660bf', '{"notes": {"seed": {"serverSeed": "910cd9f3b5fd912e3cada7c81917499ed1c6f593f34ba9e73297fb1ca56fcfbf"}}, "tokens": {"86b80f97f296235411be1712d5560a3a0678e0075ca3e4ef89fa0b1cb9ed8008": "host", "ce4e0fc4d2400ce64c2c3bda27fc4963d2cd24eacc58d0b08a09ee6599790a1d": "invite"}, "metadata": {"players": {"1": "5407c173-b03f-4204-b005-199e7aa00b82"}}, "correlationId": "b9efd8a7b6ec8f4c"}'),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 2, 'MatchStarted', '2087-01-01 00:36:49.84+00', '{"entropy": "65a072c43c8de57b7da314f64074eb06", "followedBy": 1}', '05f9e5f22aec2988f884029c3aa63b96b5c9a1de9a77d6a86c07a3258d9660bf', '48144f1de43603d352ad9306b6029580436c06950bf630a0fcf50451b85154d4', '{"notes": {"deal": {"json": "{\"bonuses\":[70003]}", "bytes": 46}}, "correlationId": "3203f5c45b0d939e"}'),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 3, 'Lined', '2087-01-01 00:36:49.84+00', '{"seats": 1}', '48144f1de43603d352ad9306b6029580436c06950bf630a0fcf50451b85154d4', '6bdbfa3f1d789eca5c601999302080ae9077754a0d4e133302b395e9c5a53802', '{"correlationId": "3203f5c45b0d939e"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 6, 'MoveMade', '2087-01-01 00:36:50.022+00', '{"data": {}, "move": "roll", "seat": 1, "number": 2, "followedBy": 1}', '55766e85fa96b488a48b7948a5980c71d56854daaa8e44073df18497c6c79291', '475f05aaee39a1d816e0244f9d4c69efdbd06e59bf636b141946ec74b26e0b02', '{"command": {"id": "10467f1daf0280a3a80d7f4e92ce87817d11c3fe9de0961c89f2cbdc7029a69c", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "d65358f62f54d18e"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 7, 'Rolled', '2087-01-01 00:36:50.022+00', '{"face": 3, "seat": 1}', '475f05aaee39a1d816e0244f9d4c69efdbd06e59bf636b141946ec74b26e0b02', '55b724dbb456e029aded96cfe04a39ac796e083588483438f29db40516e91ea9', '{"correlationId": "d65358f62f54d18e"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 8, 'MoveMade', '2087-01-01 00:36:50.046+00', '{"data": {}, "move": "roll", "seat": 1, "number": 3, "followedBy": 3}', '55b724dbb456e029aded96cfe04a39ac796e083588483438f29db40516e91ea9', '38f7f86d9aac5a74ae7ccf3226dfcc000aa3fbee34034436796258c708c2dd38', '{"command": {"id": "1da1d83ff60f1c8d2bd5a55e40ff1c4b4f47f369980cd21fd6f669efaebfed10", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 4}, "correlationId": "bf90c4117ef8f947"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 9, 'Rolled', '2087-01-01 00:36:50.046+00', '{"face": 4, "seat": 1}', '38f7f86d9aac5a74ae7ccf3226dfcc000aa3fbee34034436796258c708c2dd38', '15c9bf677287f161dcd84b29524aaf1532b8ce516958639d0b79dc6d723f9fac', '{"correlationId": "bf90c4117ef8f947"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 10, 'ContestEnded', '2087-01-01 00:36:50.046+00', '{"seat": 1, "bonuses": [70003]}', '15c9bf677287f161dcd84b29524aaf1532b8ce516958639d0b79dc6d723f9fac', '296914f8309cbcc49c88c1f30f82c9495e8d0ef31618939a4475d7719d566e04', '{"correlationId": "bf90c4117ef8f947"}'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 11, 'MatchEnded', '2087-01-01 00:36:50.046+00', '{"seat": null, "ending": "PLAYED", "points": [70016], "secret": {"bonuses": [70003]}, "serverSeed": "1bc053f0f186fab3c6a7baec97f2f0b29b9549a85f120e2ea15dd781eab51379", "hiddenMoves": []}', '296914f8309cbcc49c88c1f30f82c9495e8d0ef31618939a4475d7719d566e04', 'aedf3c3d88df88dd9cdbd217005a87c3fe2e7562e11a095ce5f9874ae10bec95', '{"correlationId": "bf90c4117ef8f947"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 2, 'MatchStarted', '2087-01-01 00:36:50.128+00', '{"entropy": "e5ee6bec818bec1815c70303ad77d68e", "followedBy": 1}', 'dac9bf5c1368d3da3a1531109d0f983eb0aa3da8a1b8db482ef59d01fbd26bd1', '93c7bf3e0b6391830dc1753ea836b9da959990e0bda3758d7648407e0c6be3a5', '{"notes": {"deal": {"json": "{\"bonuses\":[70001]}", "bytes": 46}}, "correlationId": "87208e365969fd46"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 3, 'Lined', '2087-01-01 00:36:50.128+00', '{"seats": 1}', '93c7bf3e0b6391830dc1753ea836b9da959990e0bda3758d7648407e0c6be3a5', '77f0781fca292c751fecafd734cf068b71931504e441c4fe7a8c147307295c44', '{"correlationId": "87208e365969fd46"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 6, 'MoveMade', '2087-01-01 00:36:50.247+00', '{"data": {}, "move": "roll", "seat": 1, "number": 2, "followedBy": 1}', '32bd7d7dc1b6b5f7bcdcf2e1da894088e8d38486eb07a6334107c9d27f4f9801', 'ba5f3ec5638f2c6511ed4386116c86fc35a96bc5f67259e7ad42d02b359f9804', '{"command": {"id": "10467f1daf0280a3a80d7f4e92ce87817d11c3fe9de0961c89f2cbdc7029a69c", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "2e497713ff61df8d"}'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 7, 'Rolled', '2087-01-01 00:36:50.247+00', '{"face": 4, "seat": 1}', 'ba5f3ec5638f2c6511ed4386116c86fc35a96bc5f67259e7ad42d02b359f9804', 'a53e5c0fd1bd7fde54e8452f505e755057e931542f8b6614872ae0c93dd5e870', '{"correlationId": "2e497713ff61df8d"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 4, 'MoveMade', '2087-01-01 00:36:50.567+00', '{"data": {}, "move": "roll", "seat": 1, "number": 1, "followedBy": 1}', 'acaef29ccfcf0b8e5e9441533802fb8bf19eff4074ed7caaeb49c87f47f73e52', '0a79848013fe6bfef3ebf9dea9e44c84c28e4dd61ab5d7d2b3a1a2030a2c5c55', '{"command": {"id": "1431d1accad6415ce312e9f0868d3ad33129469e0e43bf451fdca8b345db692d", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "1ddb8f966e9e089f"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 5, 'Rolled', '2087-01-01 00:36:50.567+00', '{"face": 4, "seat": 1}', '0a79848013fe6bfef3ebf9dea9e44c84c28e4dd61ab5d7d2b3a1a2030a2c5c55', '048a905ca40fc15757ebe34aa7d0d547ad17b220cbfdac92c146798adcb6cbfe', '{"correlationId": "1ddb8f966e9e089f"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 6, 'MoveMade', '2087-01-01 00:36:50.63+00', '{"data": {}, "move": "roll", "seat": 1, "number": 2, "followedBy": 1}', '048a905ca40fc15757ebe34aa7d0d547ad17b220cbfdac92c146798adcb6cbfe', '0b18bce7003f11fe2f766eacd3c6b9f981349bb9ebdb92d526bdca6fa04d7b25', '{"command": {"id": "10467f1daf0280a3a80d7f4e92ce87817d11c3fe9de0961c89f2cbdc7029a69c", "input": "b2adce4892cf4faf56b28f73cde5ad3448abed0f46be44a6f1c86ba2497e4ad0", "events": 2}, "correlationId": "c72b1d9f6aa340b8"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 7, 'Rolled', '2087-01-01 00:36:50.63+00', '{"face": 5, "seat": 1}', '0b18bce7003f11fe2f766eacd3c6b9f981349bb9ebdb92d526bdca6fa04d7b25', '9bb3ae069afad2fc243d3076e5427c5592e9e62df711b7d36e6456c2b97da126', '{"correlationId": "c72b1d9f6aa340b8"}'),
	('c337a5dd-fbc3-460b-8d35-902c789e2999', 2, 'PlayerRenamed', '2087-01-01 00:36:50.871+00', '{"name": "Grace H."}', '7c9083dc07d37b9753e2242b07d04161366f2c2af2a8035eea93c883e017cc82', 'f035ecb3fa9c216fcb8f4850d6957658452d508b5c2523ac4431690e98caf9f0', '{"correlationId": "133ef194f7e8f5c3"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 3, 'GuessSubmitted', '2087-01-01 00:36:50.929+00', '{"hint": {"correct": 2, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', 'a3096a8794f643ab15e0a0c1522e17eac51a69aa1f8bfb6ede4c0138eaa82783', 'd76acd90218e4942b1e386fa42edd9ca1e5483f4e26074879905dde31a0be237', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}, "correlationId": "b54dfc177b031675"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 4, 'GuessSubmitted', '2087-01-01 00:36:50.948+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "1034", "number": 2}', 'd76acd90218e4942b1e386fa42edd9ca1e5483f4e26074879905dde31a0be237', '711b39ea43c42a962e684247bca3c575379e5bdb6311032ff074632176ec77f4', '{"command": {"id": "03ad9493dc6f18626aab3867b7a294f4f3c1b6c26cad4033f6dec1ca65037fe4", "input": "0c44ea43c87e37dfabc0dc94907ef3197f3101a0a3bdd0282f08e52048947456", "events": 1}, "correlationId": "c3046d3fd066a397"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 6, 'GuessSubmitted', '2087-01-01 00:36:50.984+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "5013", "number": 4}', 'c3239e356c637abdabd7ab16504cf292bafe4b433b5e9877b2f2a787c77b1859', 'e2a8e8497d0f326b1f76e578c39a7459f9c28e31c76380a79f007da532dc1e31', '{"command": {"id": "ddf4c03def6c3b5d072b90377404d820da276c0e352a3b27d4daa355e06af809", "input": "93c0bb567fd7d5da051032e66305406784f8289187547b508b47b30d40a7dbfe", "events": 1}, "correlationId": "c942dea307931511"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 7, 'GuessSubmitted', '2087-01-01 00:36:51.024+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "6013", "number": 5}', 'e2a8e8497d0f326b1f76e578c39a7459f9c28e31c76380a79f007da532dc1e31', '3e1a69bf3d0f293d9bd01fbfc4f3892e2125d56b741680db415f24b5c24cf92a', '{"command": {"id": "92c71c4da6a28acfb28393b4dda06ab3942f32a4574d4456122ae50217ad9ee4", "input": "63cdc969cb86e703fb3ad4a9f4776e6d62aab62d31d2b26eb3c6a4b3d5f2edc9", "events": 1}, "correlationId": "494c0bd47b487337"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 2, 'EntrantJoined', '2087-01-01 00:36:50.396+00', '{"name": "Ada", "entrant": 1}', '55d926f567a65683019b5f86aa9f8678ef8131dd40117d338965a541a09a07aa', '42432f731529c4426814a6de1d0b5725122744f33e78531e196ee548423fd37b', '{"metadata": {"playerId": "5407c173-b03f-4204-b005-199e7aa00b82"}, "correlationId": "55aa72002166e991"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 3, 'RoundOpened', '2087-01-01 00:36:50.426+00', '{"round": 1, "seconds": 600, "rulesVersion": 1}', '42432f731529c4426814a6de1d0b5725122744f33e78531e196ee548423fd37b', '39bf4522cb8f41c311fc1760edd05e37c0df00b91390b5b9e4d1af1f5ae29b59', '{"correlationId": "de5e0a8c9966bd1b"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 4, 'EntrantAdmitted', '2087-01-01 00:36:50.459+00', '{"round": 1, "entrant": 1}', '39bf4522cb8f41c311fc1760edd05e37c0df00b91390b5b9e4d1af1f5ae29b59', '826f7ffcb5ef43d12536399c6d4845bbaa23558f28c0f93197bcaa9ec4caac52', '{"correlationId": "27088521a971896d"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 2, 'MatchStarted', '2087-01-01 00:36:50.523+00', '{"entropy": "d7bc6f21401ce27754072f59b56eb9f7", "followedBy": 1}', '969ee147fbee6d86085f456aa09e7e75dfe67f0fe9a37c94ea317a0705f559e7', 'f8b1ed63da18de503581ed57230de97531f72403db62c49022dfd722d87272c8', '{"notes": {"deal": {"json": "{\"bonuses\":[70001]}", "bytes": 46}}, "correlationId": "1854c1811d7e2299"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 3, 'Lined', '2087-01-01 00:36:50.523+00', '{"seats": 1}', 'f8b1ed63da18de503581ed57230de97531f72403db62c49022dfd722d87272c8', 'acaef29ccfcf0b8e5e9441533802fb8bf19eff4074ed7caaeb49c87f47f73e52', '{"correlationId": "1854c1811d7e2299"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 9, 'GuessSubmitted', '2087-01-01 00:36:51.06+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "8013", "number": 7}', 'b3e402e1176f85ed324f61044fa6193c9bf7ceebe55e1042050df7933eca5009', 'fd2911e7721ef7fc791af35e64a3979a86d9ee2e61ce1e1f8914071b2cf9794a', '{"command": {"id": "5e9d7330231c91e10d38f57531cf7101295913ac31fb1bdbb3d14268e6462b4a", "input": "14ae3a5849296b3b29c5cd4984534d9f8c3a6c0ce1924e64a6e3922bee9fcc08", "events": 1}, "correlationId": "a8c9cea44b9a15d0"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 10, 'GuessSubmitted', '2087-01-01 00:36:51.079+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "9013", "number": 8}', 'fd2911e7721ef7fc791af35e64a3979a86d9ee2e61ce1e1f8914071b2cf9794a', 'c77c4f33db1e892ffdac385b4465b2c8c00c7163f19a98c287c890ccf456b167', '{"command": {"id": "1b143c4abc0a9622ee0f74b3dd260aef649fbe4884236ef2d85086b90f5622c9", "input": "f347d3ca4f672f77bcfccae23e490167755faf0afc0eecca315aa724a2f97e06", "events": 3}, "correlationId": "af62c2bef95407a6"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 11, 'TurnEnded', '2087-01-01 00:36:51.079+00', '{"salt": "278339e906be103b201bd39659057e30", "seat": 1, "byHost": false, "secret": "9013", "status": "SOLVED", "elapsedMs": 165}', 'c77c4f33db1e892ffdac385b4465b2c8c00c7163f19a98c287c890ccf456b167', '70175cbe191e0bdfc9de820739b4f2adae88eebdb514d672208c14f8753111db', '{"correlationId": "af62c2bef95407a6"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 12, 'ContestEnded', '2087-01-01 00:36:51.079+00', '{}', '70175cbe191e0bdfc9de820739b4f2adae88eebdb514d672208c14f8753111db', '674dd32383b948ef7fc2d648cbc24b625d7b168d33a184bf19c16da1ea75de45', '{"correlationId": "af62c2bef95407a6"}'),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, 'PlayersRegistered', '2087-01-01 00:36:51.379+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Alan", "seat": 1, "commitment": "9c581dd056e01ffeb8e5093a6c0a35a9fd439cddea5fd4aaeb7e54373a24747f"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'de3bd6f2e764ab44430f88938b7d43f46d95f3e18b0f04409c04bdcc91008582', '{"metadata": {"daily": "2087-01-01", "players": {"1": "7feea891-aff3-4af7-836f-6895402ec533"}, "arranged": true}, "openings": {"1": {"salt": "fbc5d4dc98299e620d935ab4dec7ed5d", "secret": "2654"}}, "correlationId": "2ed41147850bd8af"}'),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 2, 'TurnStarted', '2087-01-01 00:36:51.379+00', '{"seat": 1}', 'de3bd6f2e764ab44430f88938b7d43f46d95f3e18b0f04409c04bdcc91008582', '8345b8d04e046603ac3a597428446256a2eec5f96b4a97cb5a13885b79e380e9', '{"correlationId": "2ed41147850bd8af"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 3, 'GuessSubmitted', '2087-01-01 00:36:51.797+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', 'df083a96cce824e7fce3c01b33979daaef28a1302b57ab83e12a7d7e7b591b05', '095780450571772138e808e1896ea35feda20b4581bfec21d1780f4f56323ec4', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}, "correlationId": "a548d42d0a0fc6b4"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 1, 'MatchCreated', '2087-01-01 00:36:50.476+00', '{"game": "race", "listed": false, "playerName": "Ada", "idleSeconds": 86400, "turnSeconds": 599, "rulesVersion": 1, "seedCommitment": "a3c66a942a60d92c8e9ddc96892ed647d7cf09ef64ef5d45151a2f2090cd8f77"}', NULL, '969ee147fbee6d86085f456aa09e7e75dfe67f0fe9a37c94ea317a0705f559e7', '{"notes": {"seed": {"serverSeed": "829facf998b51802d13c2e95be472a4e20894a0bd315da8afe19d67de21581a4"}}, "metadata": {"round": 1, "partOf": "db282f7a-a8df-465d-be1d-56b1367fc30f", "entrant": 1, "arranged": true}, "correlationId": "27088521a971896d"}'),
	('cd7de492-af99-46e8-8af8-673b29b3ff99', 1, 'PlayerCreated', '2087-01-01 00:36:50.796+00', '{"name": "Teacher"}', NULL, '201d4d7d48e3d348489e2cc7c8dfec411688fac555fa49c68d4127720a1eb395', '{"command": {"id": "cd7de492af996e8af8673b29b3ff991ebb8c390574dec0969e7a3f4cedfdaa0e", "input": "897d6aa73ef458badc01846761fdcfeb3efb17dc60e5f853506580829c257491", "events": 1}, "metadata": {"keyHash": "ff7284c4c8a4593164a4de6c1db3019da3d9c833f776bd4263de53d6783960bb", "replacedKeyHash": null}, "tokenSalt": "1fcf0fdee34fc3effd31bcc3ec5eb68f", "correlationId": "7bd3cb36e2590e9d"}'),
	('1e3de92b-d852-411a-8654-f8c09f65fe52', 1, 'PlayerCreated', '2087-01-01 00:36:50.796+00', '{"name": "Zoë"}', NULL, '2a0f195ae7abe88d68a6afb65afc2ab1d81702f346d4e046ad21c7ed52e70a3d', '{"command": {"id": "1e3de92bd85211a654f8c09f65fe520f25c87252ebad6047b45a0a05c02925f1", "input": "3d26a5a9e42f1f6fa2c9196127d3c575648fced623822d9eaaa4f0b41536495b", "events": 1}, "metadata": {"keyHash": "4d3ecda90aa710ef844b9c213ec1f74da717fe349a4e9174005097b34167cc3d", "replacedKeyHash": null}, "tokenSalt": "808d8779daca652bab236b31d3eea073", "correlationId": "eb2971ea743f9443"}'),
	('c337a5dd-fbc3-460b-8d35-902c789e2999', 3, 'PlayerKeyReplaced', '2087-01-01 00:36:50.887+00', '{}', 'f035ecb3fa9c216fcb8f4850d6957658452d508b5c2523ac4431690e98caf9f0', 'b3ea5db14808e7614e978f2c03d83872d26acc234cc466d19815b0cc64fe4a1c', '{"command": {"id": "5dd405a2d4ead7739f265738942cd8cd03f82354ba6fcca75007ab066e6816a8", "input": "763296fb1b1502b4e30bce44bf27cee82794f282277e0ac36f5ee03913dbfdc8", "events": 1}, "metadata": {"keyHash": "aeb6824d4355db1f3710d1c87337b33bbd6515a79b02190e0a24208f182be5b4", "replacedKeyHash": "98bad386e6b2ce95c5a5e9b6cd3933bd12d9374ceb3765d978d6f195a678ba8e"}, "tokenSalt": "793b9577d21c9d26b072b991bd35ce80", "correlationId": "d3982a35f04b6188"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, 'PlayersRegistered', '2087-01-01 00:36:50.914+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "b889e7692311f3c98cca610ad449d57209faec0ff4344f49a17e51b01febeb3f"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '55589e560509e51f2d85c7c49c4d35b762096cb430487c4296ccefed8c33ec8e', '{"metadata": {"daily": "2087-01-01", "players": {"1": "1e3de92b-d852-411a-8654-f8c09f65fe52"}, "arranged": true}, "openings": {"1": {"salt": "278339e906be103b201bd39659057e30", "secret": "9013"}}, "correlationId": "04e67849163bf86b"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 2, 'TurnStarted', '2087-01-01 00:36:50.914+00', '{"seat": 1}', '55589e560509e51f2d85c7c49c4d35b762096cb430487c4296ccefed8c33ec8e', 'a3096a8794f643ab15e0a0c1522e17eac51a69aa1f8bfb6ede4c0138eaa82783', '{"correlationId": "04e67849163bf86b"}'),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 3, 'TurnEnded', '2087-01-01 00:36:51.417+00', '{"salt": "fbc5d4dc98299e620d935ab4dec7ed5d", "seat": 1, "byHost": false, "secret": "2654", "status": "FORFEITED", "elapsedMs": 38}', '8345b8d04e046603ac3a597428446256a2eec5f96b4a97cb5a13885b79e380e9', '7feaf983700a418d037eddda3556075b8061d06c4ac412ff292a79235d602dc1', '{"correlationId": "2464ee2cb03e8488"}'),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 4, 'ContestEnded', '2087-01-01 00:36:51.417+00', '{}', '7feaf983700a418d037eddda3556075b8061d06c4ac412ff292a79235d602dc1', 'c76ad6ab544065acea40e1f7975331df0349e87615bf930ef702a7008eade4dc', '{"correlationId": "2464ee2cb03e8488"}'),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 1, 'PlayersRegistered', '2087-01-01 00:36:51.463+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Grace H.", "seat": 1, "commitment": "7b672a0d855c1f67dd26af915818a4e05aaffbdb30773c471f6d6103bc949828"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '276871315bbb328da216c818ec6bba10d93e0ff3295f19cb9fa7ac9439ee7902', '{"metadata": {"daily": "2087-01-01", "players": {"1": "c337a5dd-fbc3-460b-8d35-902c789e2999"}, "arranged": true}, "openings": {"1": {"salt": "10befacc07efb5f595d69744ed77805b", "secret": "5607"}}, "correlationId": "e9dd58c8c0d17d1f"}'),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 2, 'TurnStarted', '2087-01-01 00:36:51.463+00', '{"seat": 1}', '276871315bbb328da216c818ec6bba10d93e0ff3295f19cb9fa7ac9439ee7902', 'f2b6215acc30beddd5cd5b12ade33e5417b950d186c15f199becc36837589ef7', '{"correlationId": "e9dd58c8c0d17d1f"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 7, 'GuessSubmitted', '2087-01-01 00:36:51.954+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "6173", "number": 5}', '3f0c53bf5582f0629704a6312a5231f1b460f28930544f016812ddfbcad850aa', '28cb063266979eace626ac9ae7b8c406c1b699c3ba1721d8317547c27d9a74b7', '{"command": {"id": "bd40577d2129072722e24621e5b7d089f8304eb36ed965df5248a8452a9f9a67", "input": "27fed2b55439a0752d36885f11848bc341e4c41b05244850e1f4826f0a3c0f85", "events": 3}, "correlationId": "e4b4ff308c024107"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 8, 'TurnEnded', '2087-01-01 00:36:51.954+00', '{"salt": "c25ae55f915b0bf65883dbdf45356536", "seat": 1, "byHost": false, "secret": "6173", "status": "SOLVED", "elapsedMs": 183}', '28cb063266979eace626ac9ae7b8c406c1b699c3ba1721d8317547c27d9a74b7', 'a6b0005de2df7a0f18e1675598cde7cbe5136b4963268385101f9bd86302efe4', '{"correlationId": "e4b4ff308c024107"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 9, 'ContestEnded', '2087-01-01 00:36:51.954+00', '{}', 'a6b0005de2df7a0f18e1675598cde7cbe5136b4963268385101f9bd86302efe4', '53407544db710226786eafa2a1ba22e6db8486147e6baf6fbd344a7bb1e312d4', '{"correlationId": "e4b4ff308c024107"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 9, 'EntrantAdmitted', '2087-01-01 00:36:51.976+00', '{"round": 1, "entrant": 4}', '131dbcbcc959bf5ea0be9ef9d911e3d2ce989af28808b0a2fc71cbb2c118314c', 'c65d2b5235050ff058505db64f1de71e47b6677d29328b9d9f3b49a7fdd6e90d', '{"correlationId": "0c803aaa947279a9"}'),
	('8c200633-479e-4599-844a-547d9516ba15', 1, 'PlayersRegistered', '2087-01-01 00:36:51.99+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 599, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Leaver", "seat": 1, "commitment": "aeafe4102fe284b3b97cbe09301e56dcd106f6c6020d3063ead8b38e79fa4240"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '526ee2ace9e22028ad287a45326dff417177a59744d090d113f9add04c5c423d', '{"metadata": {"round": 1, "partOf": "86f11184-7db2-4397-9b45-6474a34d39d3", "entrant": 4, "arranged": true}, "openings": {"1": {"salt": "8197d37a9df9e938aece9a25d2bf3aee", "secret": "7485"}}, "correlationId": "0c803aaa947279a9"}');
INSERT INTO public.events VALUES
	('8c200633-479e-4599-844a-547d9516ba15', 2, 'TurnStarted', '2087-01-01 00:36:51.99+00', '{"seat": 1}', '526ee2ace9e22028ad287a45326dff417177a59744d090d113f9add04c5c423d', 'e863b10f306a1c4d1d28d9c3814bb13705bba2e3fb767b3ff38b41d64f68832f', '{"correlationId": "0c803aaa947279a9"}'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 11, 'MatchEnded', '2087-01-01 00:36:50.672+00', '{"seat": null, "ending": "PLAYED", "points": [70012], "secret": {"bonuses": [70001]}, "serverSeed": "829facf998b51802d13c2e95be472a4e20894a0bd315da8afe19d67de21581a4", "hiddenMoves": []}', '5f731ea060eea20d8782eecc5e99760b092e492d274d5852bda2a188e176e55b', 'd5b02cb5470cb955f3c78da81b729db8d1e3f0f0cad8b447c8568e89721a5c4a', '{"correlationId": "949a6e49dc1f142c"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 5, 'RoundClosed', '2087-01-01 00:36:50.698+00', '{"round": 1, "byOrganiser": true}', '826f7ffcb5ef43d12536399c6d4845bbaa23558f28c0f93197bcaa9ec4caac52', '385351ed3c079962c1c27bf26f7585fc13b1d89207d8f40606c60836397b581f', '{"correlationId": "0af20d54c9899574"}'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 6, 'RoundScored', '2087-01-01 00:36:50.748+00', '{"round": 1, "results": [{"gameId": "271d7375-6387-4342-8ec7-5b06a884927e", "points": 70012, "status": "SOLVED", "entrant": 1, "headHash": "d5b02cb5470cb955f3c78da81b729db8d1e3f0f0cad8b447c8568e89721a5c4a", "elapsedMs": 149, "attemptCount": 3}]}', '385351ed3c079962c1c27bf26f7585fc13b1d89207d8f40606c60836397b581f', 'b6d7ec7d798229afac868c928bf09ee4d5a0ddd915b92e90cd5107fbb706f141', '{"causationId": "db282f7a-a8df-465d-be1d-56b1367fc30f:event:5", "correlationId": "0af20d54c9899574"}'),
	('c337a5dd-fbc3-460b-8d35-902c789e2999', 1, 'PlayerCreated', '2087-01-01 00:36:50.803+00', '{"name": "Grace"}', NULL, '7c9083dc07d37b9753e2242b07d04161366f2c2af2a8035eea93c883e017cc82', '{"command": {"id": "c337a5ddfbc360bd35902c789e2999bb5139fa249ee01831c752ff9ace63ac2e", "input": "65ef1ccece94944676ee328a2042584fa7c707b1a6c67555fdd81f3c4ac7ec71", "events": 1}, "metadata": {"keyHash": "98bad386e6b2ce95c5a5e9b6cd3933bd12d9374ceb3765d978d6f195a678ba8e", "replacedKeyHash": null}, "tokenSalt": "ae1e6cefe344ba59bc84b09ff25af91a", "correlationId": "8eae568980427ffd"}'),
	('7feea891-aff3-4af7-836f-6895402ec533', 1, 'PlayerCreated', '2087-01-01 00:36:50.829+00', '{"name": "Alan"}', NULL, 'ef92a249bcced02e9d60939937d39df6c89ef1e2d0ebc71ee4994c48082b7e9b', '{"command": {"id": "7feea891aff3af736f6895402ec533fbee1090c3d5821e8269d5ed56dfb8503b", "input": "b3c1d12edaed3c1a91400437885d2e8765922f00b69b6ac90bd3c5e5d93ca079", "events": 1}, "metadata": {"keyHash": "fdc73733b15bda06f659757eb846e118f0f0e3d47cae76516e4d08c3696e0761", "replacedKeyHash": null}, "tokenSalt": "a097a7efd45aab02733c7ec8b4cdd1ab", "correlationId": "05ca3eb0ea727d25"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 5, 'GuessSubmitted', '2087-01-01 00:36:50.971+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "1243", "number": 3}', '711b39ea43c42a962e684247bca3c575379e5bdb6311032ff074632176ec77f4', 'c3239e356c637abdabd7ab16504cf292bafe4b433b5e9877b2f2a787c77b1859', '{"command": {"id": "989e92a8644ed01f91d02634f085ac214856bd9ec5bd714c744f5a84edf8ed3d", "input": "240cdf81009635cab0f7b8f876fdee75cddcd53583cb4a7b979fa85968a9d4b8", "events": 1}, "correlationId": "f146bf9fb94552fb"}'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 8, 'GuessSubmitted', '2087-01-01 00:36:51.047+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "7013", "number": 6}', '3e1a69bf3d0f293d9bd01fbfc4f3892e2125d56b741680db415f24b5c24cf92a', 'b3e402e1176f85ed324f61044fa6193c9bf7ceebe55e1042050df7933eca5009', '{"command": {"id": "8367ad8d8e5e0ffce8a1a24108ab3abffd1c039666c403a9a289c35c751a0ee6", "input": "5a3d0e54520bc5a1242e58acb3c5f7d6353ce7922c2253c54f71b22eecea7d34", "events": 1}, "correlationId": "66200d78af1f4adf"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 1, 'TournamentCreated', '2087-01-01 00:36:51.505+00', '{"name": "Class 7b", "turnSeconds": 600}', NULL, '33927607ccc032d79f380a408bb386b636ea70e28b39a5332106301cbdb44d03', '{"metadata": {"joinCode": "K45243NX", "organiser": "cd7de492-af99-46e8-8af8-673b29b3ff99"}, "correlationId": "de87264fc3ce00d1"}'),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 3, 'GuessSubmitted', '2087-01-01 00:36:51.485+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', 'f2b6215acc30beddd5cd5b12ade33e5417b950d186c15f199becc36837589ef7', 'e5eed07f0c79dd4764c29a0143ec678711035c20214b056418687a8d92ff75e1', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}, "correlationId": "feb500cba7c6171b"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 2, 'EntrantJoined', '2087-01-01 00:36:51.532+00', '{"name": "Zoë", "entrant": 1}', '33927607ccc032d79f380a408bb386b636ea70e28b39a5332106301cbdb44d03', 'd3f3c49713bbba632e680da09c08a40cb5f3941683e0bef24022d6e3a77141dd', '{"metadata": {"playerId": "1e3de92b-d852-411a-8654-f8c09f65fe52"}, "correlationId": "3ede80e47311a1a1"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 3, 'EntrantJoined', '2087-01-01 00:36:51.564+00', '{"name": "Grace H.", "entrant": 2}', 'd3f3c49713bbba632e680da09c08a40cb5f3941683e0bef24022d6e3a77141dd', '5a50e4a65ab5b923b6f6b32eb54bc6d342f66a8f5d98e7d7aa08efeec5d9e4c2', '{"metadata": {"playerId": "c337a5dd-fbc3-460b-8d35-902c789e2999"}, "correlationId": "776b8ceeb9c7baa1"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 4, 'EntrantJoined', '2087-01-01 00:36:51.595+00', '{"name": "Alan", "entrant": 3}', '5a50e4a65ab5b923b6f6b32eb54bc6d342f66a8f5d98e7d7aa08efeec5d9e4c2', '65fe1973c8b18fa37bcc9198d0500d92c85129a6806fb28f9a627dbcc086760a', '{"metadata": {"playerId": "7feea891-aff3-4af7-836f-6895402ec533"}, "correlationId": "bfa50edb508c2312"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 5, 'EntrantJoined', '2087-01-01 00:36:51.647+00', '{"name": "Leaver", "entrant": 4}', '65fe1973c8b18fa37bcc9198d0500d92c85129a6806fb28f9a627dbcc086760a', '0f5d8ca014da1debc21f3dd0effa8ef40c9d6de53e9d275286f8e8f4cd8a43c5', '{"metadata": {"playerId": "12d20b93-f90b-4c18-8151-203ac41dba59"}, "correlationId": "bf894434342a1357"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 6, 'EntrantRenamed', '2087-01-01 00:36:51.723+00', '{"name": "Alan T.", "entrant": 3}', '0f5d8ca014da1debc21f3dd0effa8ef40c9d6de53e9d275286f8e8f4cd8a43c5', '6a1c99b84b9bece7c9e4371549155c845a0e8d530de09c1e3d94dd1bd093c446', '{"correlationId": "5dc318306e928348"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 7, 'RoundOpened', '2087-01-01 00:36:51.743+00', '{"round": 1, "seconds": 600}', '6a1c99b84b9bece7c9e4371549155c845a0e8d530de09c1e3d94dd1bd093c446', '91453198ef76283e829b8c97fe28e5b2bf0d765b5ab22d36bd3a4eae5d7c38aa', '{"correlationId": "35b7f11d1ab04917"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 8, 'EntrantAdmitted', '2087-01-01 00:36:51.763+00', '{"round": 1, "entrant": 1}', '91453198ef76283e829b8c97fe28e5b2bf0d765b5ab22d36bd3a4eae5d7c38aa', '131dbcbcc959bf5ea0be9ef9d911e3d2ce989af28808b0a2fc71cbb2c118314c', '{"correlationId": "0a77c540c1880f1e"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 1, 'PlayersRegistered', '2087-01-01 00:36:51.771+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 599, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Zoë", "seat": 1, "commitment": "9b461a29f088c8b21caeb4165667e35f003865b1d262043b5f4a7a0fc2280b69"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '3c8934bd25cbd30ea004ff46388c4d21efa3cd4aa745532d99a63b963161fe77', '{"metadata": {"round": 1, "partOf": "86f11184-7db2-4397-9b45-6474a34d39d3", "entrant": 1, "arranged": true}, "openings": {"1": {"salt": "c25ae55f915b0bf65883dbdf45356536", "secret": "6173"}}, "correlationId": "0a77c540c1880f1e"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 2, 'TurnStarted', '2087-01-01 00:36:51.771+00', '{"seat": 1}', '3c8934bd25cbd30ea004ff46388c4d21efa3cd4aa745532d99a63b963161fe77', 'df083a96cce824e7fce3c01b33979daaef28a1302b57ab83e12a7d7e7b591b05', '{"correlationId": "0a77c540c1880f1e"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 5, 'GuessSubmitted', '2087-01-01 00:36:51.847+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "2067", "number": 3}', '5268422c054a0415c0492df5fb719b93f88c299cbe031c119f81f55f429e201d', '1575acaa535e73af3d06b3309cebb47b1c40ca0577fabbd3a9e1dadfdfc7031d', '{"command": {"id": "7b4447dd93e34e8ddb548e38454099927401db94cde102aab81e96892dfe7b2b", "input": "82e0ed30400acb837bd786f641a69b0bef348578ceb0fb434ad5ea4ff0a853ac", "events": 1}, "correlationId": "bf5bd348460d49a8"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 6, 'GuessSubmitted', '2087-01-01 00:36:51.912+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "3628", "number": 4}', '1575acaa535e73af3d06b3309cebb47b1c40ca0577fabbd3a9e1dadfdfc7031d', '3f0c53bf5582f0629704a6312a5231f1b460f28930544f016812ddfbcad850aa', '{"command": {"id": "0f0743cb8691297848b29658c3b1406a27ae3d6d7a9fc376bccefa114e4bd855", "input": "7194d2827f8736e4e856de5b4b468ebcfbbc4c27bb194f5a1ccfa0866ec4b94a", "events": 1}, "correlationId": "df35bddf3b075e75"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 12, 'EntrantRemoved', '2087-01-01 00:36:52.163+00', '{"entrant": 4}', 'f80953a7c54daa743e3b09e055660b5b0b750f85da2f97c6611e575fb3771a6c', 'a87f3697ebcb872717ac9ff0fb9bc30f4f00de2be6a20b1b462bb3893b5d14b1', '{"correlationId": "4ad40869a220aa15"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 14, 'RoundOpened', '2087-01-01 00:36:52.249+00', '{"round": 2, "seconds": 86400}', '1001a76fdb3511ad312b085171b20521caabbb89a3ff481db9cd18f709636458', '15df4999fcd7f140cc55280f1e84fe58713d158a41e40c75afde1b901d697627', '{"correlationId": "31d48febbfa2ea52"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 5, 'GuessSubmitted', '2087-01-01 00:36:52.454+00', '{"hint": {"correct": 0, "misplaced": 3}, "seat": 1, "guess": "2578", "number": 3}', '9bb918bfc162c9f254f0865c19252fea1fcefec89f185568fedd72535517f372', '5715c479ff475734b4fcc683758039e66e8f59235b219ac9bda846fe1ddbab68', '{"command": {"id": "aefdd02293956a70de22a24f181eb4d9220fe61e55d498b14ffeeb4c03e6d861", "input": "17b03f6ad9901f0a588f4889cbcd2d9a08d5137bacdf8bba21f97bbd73485296", "events": 1}, "correlationId": "3df33630bd942c9a"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 16, 'EntrantAdmitted', '2087-01-01 00:36:52.535+00', '{"round": 2, "entrant": 1}', '9706cc0c0f104a0ece9f5e44108deb7a73591f975b3ab977fc23fb27670a090b', 'f09c701b957f469abdca5c5593dbda346b1699ff2c34b1a6661a1087cf475ad6', '{"correlationId": "3d5e97a929db1350"}'),
	('9bd5017d-fdec-4963-802c-39d22672773b', 1, 'PlayersRegistered', '2087-01-01 00:36:52.546+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 600, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Zoë", "seat": 1, "commitment": "b14e704a8e79736eca942f723f3b5845f22b4018109938e3df3ff293c15ddc41"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '2d299c7871fea57b074541c0b554659f9458efdb074dda32c50236953bb4b969', '{"metadata": {"round": 2, "partOf": "86f11184-7db2-4397-9b45-6474a34d39d3", "entrant": 1, "arranged": true}, "openings": {"1": {"salt": "af6480fd5ed25c06dbc4770ff31e103b", "secret": "6234"}}, "correlationId": "3d5e97a929db1350"}'),
	('467a9f4a-5c4d-45b3-8665-424882772571', 4, 'GuessSubmitted', '2087-01-01 00:36:51.818+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1245", "number": 2}', '095780450571772138e808e1896ea35feda20b4581bfec21d1780f4f56323ec4', '5268422c054a0415c0492df5fb719b93f88c299cbe031c119f81f55f429e201d', '{"command": {"id": "5ccd03be25312a355a1faa36541937fb965bb55e63bc3f024e6b9900e69c82ea", "input": "ab34aa5a1e8ef06e83316cae0ac95cd65b8f4d1875dc1eeafcd188018aca2dd1", "events": 1}, "correlationId": "1703952bc8671c6d"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 11, 'RoundScored', '2087-01-01 00:36:52.097+00', '{"round": 1, "results": [{"gameId": "467a9f4a-5c4d-45b3-8665-424882772571", "status": "SOLVED", "entrant": 1, "headHash": "53407544db710226786eafa2a1ba22e6db8486147e6baf6fbd344a7bb1e312d4", "elapsedMs": 183, "attemptCount": 5}, {"gameId": "8c200633-479e-4599-844a-547d9516ba15", "status": "FORFEITED", "entrant": 4, "headHash": "7259c1f38e4f7e1875a63c5ab02282a494ff681916c8b8a87761dd7b9898e22b", "elapsedMs": 87, "attemptCount": 0}]}', '7c2b895c0f8bacc5f78ab3071a11aa38e5483fcb054bfec1625441837b477047', 'f80953a7c54daa743e3b09e055660b5b0b750f85da2f97c6611e575fb3771a6c', '{"causationId": "86f11184-7db2-4397-9b45-6474a34d39d3:event:10", "correlationId": "a40a99c31ec6553e"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 13, 'EntryClosed', '2087-01-01 00:36:52.193+00', '{}', 'a87f3697ebcb872717ac9ff0fb9bc30f4f00de2be6a20b1b462bb3893b5d14b1', '1001a76fdb3511ad312b085171b20521caabbb89a3ff481db9cd18f709636458', '{"correlationId": "b7cb3040f3320a76"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 15, 'EntrantAdmitted', '2087-01-01 00:36:52.293+00', '{"round": 2, "entrant": 2}', '15df4999fcd7f140cc55280f1e84fe58713d158a41e40c75afde1b901d697627', '9706cc0c0f104a0ece9f5e44108deb7a73591f975b3ab977fc23fb27670a090b', '{"correlationId": "ae9ec3c1d1d1b455"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 10, 'RoundClosed', '2087-01-01 00:36:52.022+00', '{"round": 1, "byOrganiser": true}', 'c65d2b5235050ff058505db64f1de71e47b6677d29328b9d9f3b49a7fdd6e90d', '7c2b895c0f8bacc5f78ab3071a11aa38e5483fcb054bfec1625441837b477047', '{"correlationId": "a40a99c31ec6553e"}'),
	('8c200633-479e-4599-844a-547d9516ba15', 3, 'TurnEnded', '2087-01-01 00:36:52.077+00', '{"salt": "8197d37a9df9e938aece9a25d2bf3aee", "seat": 1, "byHost": true, "secret": "7485", "status": "FORFEITED", "elapsedMs": 87}', 'e863b10f306a1c4d1d28d9c3814bb13705bba2e3fb767b3ff38b41d64f68832f', 'db8c0e94927a20c501a2fb94a207777461c9a4c7e3fceba021efea7248e372d4', '{"causationId": "86f11184-7db2-4397-9b45-6474a34d39d3:event:10", "correlationId": "a40a99c31ec6553e"}'),
	('8c200633-479e-4599-844a-547d9516ba15', 4, 'ContestEnded', '2087-01-01 00:36:52.077+00', '{}', 'db8c0e94927a20c501a2fb94a207777461c9a4c7e3fceba021efea7248e372d4', '7259c1f38e4f7e1875a63c5ab02282a494ff681916c8b8a87761dd7b9898e22b', '{"causationId": "86f11184-7db2-4397-9b45-6474a34d39d3:event:10", "correlationId": "a40a99c31ec6553e"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 1, 'PlayersRegistered', '2087-01-01 00:36:52.312+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 600, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Grace H.", "seat": 1, "commitment": "3380422daffdce14aadcfa3d4f19445116b7235c262278685264a6738653ccd4"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '82f2cb6d4e1262a0bc427894a1f9b12806d3cc56601c6ec695b40f92b83af71f', '{"metadata": {"round": 2, "partOf": "86f11184-7db2-4397-9b45-6474a34d39d3", "entrant": 2, "arranged": true}, "openings": {"1": {"salt": "e158b5797d12d30aee39229b58435036", "secret": "9752"}}, "correlationId": "ae9ec3c1d1d1b455"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 2, 'TurnStarted', '2087-01-01 00:36:52.312+00', '{"seat": 1}', '82f2cb6d4e1262a0bc427894a1f9b12806d3cc56601c6ec695b40f92b83af71f', '6ed94302c3f3f5d0fb5bb6b7c32b00c3fc076bd3aa818fdb9dfc9e33c258b30f', '{"correlationId": "ae9ec3c1d1d1b455"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 3, 'GuessSubmitted', '2087-01-01 00:36:52.362+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', '6ed94302c3f3f5d0fb5bb6b7c32b00c3fc076bd3aa818fdb9dfc9e33c258b30f', 'b1d8d16e87c5fe84b97c9d8ba0e0aaa8b751496e76a16bd65289b76bbfea0ed4', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}, "correlationId": "20a07f2864fc7c6b"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 4, 'GuessSubmitted', '2087-01-01 00:36:52.414+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "2456", "number": 2}', 'b1d8d16e87c5fe84b97c9d8ba0e0aaa8b751496e76a16bd65289b76bbfea0ed4', '9bb918bfc162c9f254f0865c19252fea1fcefec89f185568fedd72535517f372', '{"command": {"id": "1270026400cb52e2081230b1474938dec8d9a110268721b8bfac17e26cf80e0c", "input": "6ec727646377e8b2e96cafa67b37be4f68b79ba8859f6e2582722e912be505f5", "events": 1}, "correlationId": "9162612a5158e64c"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 6, 'GuessSubmitted', '2087-01-01 00:36:52.5+00', '{"hint": {"correct": 1, "misplaced": 3}, "seat": 1, "guess": "7259", "number": 4}', '5715c479ff475734b4fcc683758039e66e8f59235b219ac9bda846fe1ddbab68', 'f16b59e8728e6b5d626c9aa3c81e937390af4e973b09cfbd4c4d8c518dca4534', '{"command": {"id": "fed8d827d1af30cfc4ce240200f10c6b3295d3f72cf1a89be2daf36d54f3badb", "input": "f9e5fa425509993b834484368b4e4d1be0df04e5da7b718c977edef90a5b12a0", "events": 1}, "correlationId": "14d3dc16e7b6c3f3"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 7, 'GuessSubmitted', '2087-01-01 00:36:52.52+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "9752", "number": 5}', 'f16b59e8728e6b5d626c9aa3c81e937390af4e973b09cfbd4c4d8c518dca4534', '0730a38047b994cf76d994011120bed268beb4229a154095f01c691a4f57ce63', '{"command": {"id": "48c4a1204ca55a7f36df4861e9f3952109b8869d4d1bb7ec9f7ef59d7a0d185f", "input": "2e17c2715a8e6e2d01e544cdfee94da9bfc97b3f370b5414d1af769cd65b9113", "events": 3}, "correlationId": "8231a97ca8d261ce"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 8, 'TurnEnded', '2087-01-01 00:36:52.52+00', '{"salt": "e158b5797d12d30aee39229b58435036", "seat": 1, "byHost": false, "secret": "9752", "status": "SOLVED", "elapsedMs": 208}', '0730a38047b994cf76d994011120bed268beb4229a154095f01c691a4f57ce63', 'afe0cc1c3987eee3c9d4ebc838c88e55248ee1105006b4a669198380af69e21f', '{"correlationId": "8231a97ca8d261ce"}'),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 9, 'ContestEnded', '2087-01-01 00:36:52.52+00', '{}', 'afe0cc1c3987eee3c9d4ebc838c88e55248ee1105006b4a669198380af69e21f', '246bf49d3c3941b249998dfe500f09da2d8ce0e66e8516910a586eae8edb3695', '{"correlationId": "8231a97ca8d261ce"}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 17, 'EntryReissued', '2087-01-01 00:36:52.564+00', '{"entrant": 3}', 'f09c701b957f469abdca5c5593dbda346b1699ff2c34b1a6661a1087cf475ad6', '406afbe097f090e405b832fea961fa11fbcbb262fb937a7af17a418f39093287', '{"metadata": {"code": "DMPH92SG"}, "correlationId": "101953fead5d7ad6"}'),
	('f2f7360c-5516-4745-8d25-f3f3814d00d1', 1, 'PlayerCreated', '2087-01-01 00:36:52.755+00', '{"name": "New phone"}', NULL, 'fe6b5b20cb5415e9226298bae8171fed0478a69e73631a3522689d4db038aa38', '{"command": {"id": "f2f7360c5516745d25f3f3814d00d11a87d07b0f636081023043039238487f22", "input": "8bd040fa28075f45da80c342530dbff6934b4e8afa7c7987714e1a97ae8e7cc8", "events": 1}, "metadata": {"keyHash": "918104643b5a0306e5639b2c12807cb0e9c65f759af0a3fa5f3136391297654c", "replacedKeyHash": null}, "tokenSalt": "f9a1ea8c9de7a8eb6dd46c90ba91aaab", "correlationId": "e46af443d8e0eeae"}'),
	('9bd5017d-fdec-4963-802c-39d22672773b', 2, 'TurnStarted', '2087-01-01 00:36:52.546+00', '{"seat": 1}', '2d299c7871fea57b074541c0b554659f9458efdb074dda32c50236953bb4b969', 'f47e9c8ff25a2603be046847ff7c8a2b0c32d238a780de46b5260bda90b54338', '{"correlationId": "3d5e97a929db1350"}');
INSERT INTO public.feed VALUES
	(1, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 1, true, 'PlayersRegistered', '6386d2a9ee71e29e'),
	(2, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 2, true, 'PlayersRegistered', 'c5e84ba6facb981c'),
	(3, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 3, true, 'PlayersRegistered', '1eb6a24a7c3178a4'),
	(4, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 4, true, 'PlayersRegistered', 'b5a6510ccb35ba68'),
	(5, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 5, true, 'PlayersRegistered', 'ebdbde08a840b959'),
	(6, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 6, true, 'PlayersRegistered', 'de2606101bd9f80c'),
	(7, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 7, true, 'PlayersRegistered', 'f8898405eb5f5de2'),
	(8, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 8, true, 'PlayersRegistered', '6093489a4011c2d5'),
	(9, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 9, true, 'PlayersRegistered', '3c9c4fe587d0ce78'),
	(10, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 10, true, 'PlayersRegistered', '107c365bb4497e77'),
	(11, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 11, true, 'PlayersRegistered', '3838987a87a2b302'),
	(12, '9d405598-59c5-4c69-a8c8-97d8acc4cca5', 12, true, 'PlayersRegistered', 'f2c2a83d2922741d'),
	(13, '9239795e-f25a-497e-9a0c-fd85be65de4a', 1, true, 'PlayersRegistered', '25180331f16d7340'),
	(14, '9239795e-f25a-497e-9a0c-fd85be65de4a', 2, true, 'PlayersRegistered', '16a216792fb11d83'),
	(15, '9239795e-f25a-497e-9a0c-fd85be65de4a', 3, true, 'PlayersRegistered', 'a1ac5f8982918885'),
	(16, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 1, true, 'DuelStarted', '3ee6e5e0dfd9f0ed'),
	(17, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 2, true, 'DuelStarted', '67454996148337cd'),
	(18, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 3, true, 'DuelStarted', 'bd27c1e391f36413'),
	(19, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 4, true, 'DuelStarted', '72ae6731ccd3b2ad'),
	(20, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 5, true, 'DuelStarted', '782546058c2caa27'),
	(21, 'efca7db8-b08b-4cbd-9090-8c38dde9f46f', 6, true, 'DuelStarted', '0599a48374d03073'),
	(22, 'cc625c46-61a5-431f-83c1-b7796ffac2e4', 1, true, 'PairsStarted', '62921fea37995ee8'),
	(23, 'cc625c46-61a5-431f-83c1-b7796ffac2e4', 2, true, 'PairsStarted', '687967e4132e4fac'),
	(24, 'cc625c46-61a5-431f-83c1-b7796ffac2e4', 3, true, 'PairsStarted', '64b8ffb43b7d5ec1'),
	(25, 'cc625c46-61a5-431f-83c1-b7796ffac2e4', 4, true, 'PairsStarted', '67a366e98bd37652'),
	(26, 'fb470526-52cb-44d8-8747-1e984f0b3f30', 1, true, 'DuelStarted', '7e2c200b4c5379be'),
	(27, 'fb470526-52cb-44d8-8747-1e984f0b3f30', 2, true, 'DuelStarted', '2607e28436a8d284'),
	(28, 'fb470526-52cb-44d8-8747-1e984f0b3f30', 3, true, 'DuelStarted', '70bb8b61dc1f29c0'),
	(29, 'fb470526-52cb-44d8-8747-1e984f0b3f30', 4, true, 'DuelStarted', '873e822654d411be'),
	(30, '23e553b5-f65c-47e1-9e9d-461dde743762', 1, true, 'PairsStarted', 'cd3142c7daffdaaf'),
	(31, '23e553b5-f65c-47e1-9e9d-461dde743762', 2, true, 'PairsStarted', '751cad52ed6f2141'),
	(32, '5407c173-b03f-4204-b005-199e7aa00b82', 1, false, 'PlayerCreated', '9791565fccfb4586'),
	(33, '96004251-fe1e-428b-99c0-57508c612343', 1, false, 'PlayerCreated', '68202a72d696baf4'),
	(34, 'f6ad7750-93c0-4a33-a2af-f241ab8d9185', 1, true, 'MatchCreated', 'bc04606b8893e4d1'),
	(35, 'f6ad7750-93c0-4a33-a2af-f241ab8d9185', 2, true, 'MatchCreated', '3c1bc9e0c51dc9ed'),
	(36, 'f6ad7750-93c0-4a33-a2af-f241ab8d9185', 3, true, 'MatchCreated', '66dd9e2d4b6e6f21'),
	(37, 'f6ad7750-93c0-4a33-a2af-f241ab8d9185', 4, true, 'MatchCreated', '1edd33923de523dd'),
	(38, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 1, true, 'MatchCreated', '1c6e0c1fcddd004a'),
	(39, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 2, true, 'MatchCreated', '11599fcd5f59e4b3'),
	(40, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 3, true, 'MatchCreated', 'b758fcfc49312623'),
	(41, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 4, true, 'MatchCreated', '22dd70e5f17c979b'),
	(42, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 5, true, 'MatchCreated', '78502e58b77cd37c'),
	(43, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 6, true, 'MatchCreated', 'b0cf2fc578da44cf'),
	(44, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 7, true, 'MatchCreated', '623f704eba6da8cd'),
	(45, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 8, true, 'MatchCreated', '7d839474b7c6835e'),
	(46, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 9, true, 'MatchCreated', '8127f93a97b7b552'),
	(47, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 10, true, 'MatchCreated', 'd85ac046c067b1b2'),
	(48, '14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 11, true, 'MatchCreated', '57c987b6954288d6'),
	(49, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 1, true, 'MatchCreated', '624d9c74e6ba0106'),
	(50, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 2, true, 'MatchCreated', 'd0f30c30104de73c'),
	(51, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 3, true, 'MatchCreated', '3a1399d1461234b5'),
	(52, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 4, true, 'MatchCreated', 'ea840a08ac16710a'),
	(53, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 5, true, 'MatchCreated', '7a6be6f3e127db08'),
	(54, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 6, true, 'MatchCreated', '7a4a6190aafb8d2e'),
	(55, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 7, true, 'MatchCreated', 'e35d5898e44fdaa7'),
	(56, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 8, true, 'MatchCreated', 'd8b0604f8f9903ba'),
	(57, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 9, true, 'MatchCreated', '893150b7b5d235cb'),
	(58, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 10, true, 'MatchCreated', 'a756b3d82e9e7b3b'),
	(59, '28254704-8e4e-4a5b-8afe-73dcf341f86e', 11, true, 'MatchCreated', 'c3ca2ff0ef782d8e'),
	(60, '331d59ab-9cbb-4599-8d19-ea89a3bb03a8', 1, false, 'TargetHidden', '4174c57940e2739c'),
	(61, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 1, false, 'TournamentCreated', 'e15a59ddd491ee44'),
	(62, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 2, false, 'TournamentCreated', '7a3f85e7e044e465'),
	(63, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 3, false, 'TournamentCreated', '2ae27f55618b2aeb'),
	(64, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 4, false, 'TournamentCreated', 'ef2cbbe0767f9bdd'),
	(65, '271d7375-6387-4342-8ec7-5b06a884927e', 1, false, 'MatchCreated', 'ad3bb9ad3869bdec'),
	(66, '271d7375-6387-4342-8ec7-5b06a884927e', 2, false, 'MatchCreated', '7471ee06eb9ef04a'),
	(67, '271d7375-6387-4342-8ec7-5b06a884927e', 3, false, 'MatchCreated', '22b4afdca3319c5a'),
	(68, '271d7375-6387-4342-8ec7-5b06a884927e', 4, false, 'MatchCreated', 'da72222182481262'),
	(69, '271d7375-6387-4342-8ec7-5b06a884927e', 5, false, 'MatchCreated', '4871e1a50c8ac9e8'),
	(70, '271d7375-6387-4342-8ec7-5b06a884927e', 6, false, 'MatchCreated', 'aead94bb1cee9593'),
	(71, '271d7375-6387-4342-8ec7-5b06a884927e', 7, false, 'MatchCreated', 'fc7edf57ff3dc7b1'),
	(72, '271d7375-6387-4342-8ec7-5b06a884927e', 8, false, 'MatchCreated', '9000e664373051e1'),
	(73, '271d7375-6387-4342-8ec7-5b06a884927e', 9, false, 'MatchCreated', '33707f376961b2b6'),
	(74, '271d7375-6387-4342-8ec7-5b06a884927e', 10, false, 'MatchCreated', 'b67ff2bb94095ac2'),
	(75, '271d7375-6387-4342-8ec7-5b06a884927e', 11, false, 'MatchCreated', '6beae7db02ee040f'),
	(76, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 5, false, 'TournamentCreated', '57f2873253534d1d'),
	(77, 'db282f7a-a8df-465d-be1d-56b1367fc30f', 6, false, 'TournamentCreated', '56861f5cd3a9da1f'),
	(78, 'c337a5dd-fbc3-460b-8d35-902c789e2999', 1, false, 'PlayerCreated', '4d6ef22117ecc119'),
	(79, '1e3de92b-d852-411a-8654-f8c09f65fe52', 1, false, 'PlayerCreated', '3a02fc72d4cafe4d'),
	(80, 'cd7de492-af99-46e8-8af8-673b29b3ff99', 1, false, 'PlayerCreated', '4adbf5e2adf0df82'),
	(81, '7feea891-aff3-4af7-836f-6895402ec533', 1, false, 'PlayerCreated', '177bd249e2e721b0'),
	(82, '12d20b93-f90b-4c18-8151-203ac41dba59', 1, false, 'PlayerCreated', '8db43d1442663c84'),
	(83, 'c337a5dd-fbc3-460b-8d35-902c789e2999', 2, false, 'PlayerCreated', 'b266f381af30a514'),
	(84, 'c337a5dd-fbc3-460b-8d35-902c789e2999', 3, false, 'PlayerCreated', '64689cd77607d7e8'),
	(85, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, true, 'PlayersRegistered', '123e06118fdaa428'),
	(86, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 2, true, 'PlayersRegistered', '58002ac97134cc4b'),
	(87, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 3, true, 'PlayersRegistered', '20633113c429d77d'),
	(88, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 4, true, 'PlayersRegistered', 'cd6d9a49373b7ecd'),
	(89, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 5, true, 'PlayersRegistered', '1d9a71b26c7de161'),
	(90, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 6, true, 'PlayersRegistered', 'fca1a2fd43e4564d'),
	(116, '86f11184-7db2-4397-9b45-6474a34d39d3', 3, false, 'TournamentCreated', '5b4de9a7972dc9e1'),
	(119, '86f11184-7db2-4397-9b45-6474a34d39d3', 6, false, 'TournamentCreated', '9d6076ec508f935b'),
	(120, '86f11184-7db2-4397-9b45-6474a34d39d3', 7, false, 'TournamentCreated', '1dfe4b6b9010d3f7'),
	(121, '86f11184-7db2-4397-9b45-6474a34d39d3', 8, false, 'TournamentCreated', '9dfee319f2bd33f1'),
	(122, '467a9f4a-5c4d-45b3-8665-424882772571', 1, false, 'PlayersRegistered', '36d0c75f2475cdcc'),
	(123, '467a9f4a-5c4d-45b3-8665-424882772571', 2, false, 'PlayersRegistered', 'eb2214574b33f178'),
	(124, '467a9f4a-5c4d-45b3-8665-424882772571', 3, false, 'PlayersRegistered', '440d19bad7796e1f'),
	(125, '467a9f4a-5c4d-45b3-8665-424882772571', 4, false, 'PlayersRegistered', '3b034d04ff83bfdd'),
	(126, '467a9f4a-5c4d-45b3-8665-424882772571', 5, false, 'PlayersRegistered', '09282e7ee87de7ce'),
	(134, '86f11184-7db2-4397-9b45-6474a34d39d3', 10, false, 'TournamentCreated', '6b1e04064525ee03');
INSERT INTO public.feed VALUES
	(145, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 4, false, 'PlayersRegistered', '0eab42497df52aac'),
	(146, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 5, false, 'PlayersRegistered', '74ae9a57ea9c8064'),
	(157, '8f61fc74-6229-4a31-b8dc-24bb947f8900', 1, true, 'PairsStarted', 'b7c15f0d1fbdbe39'),
	(158, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 10, true, 'PlayersRegistered', '2ada05ba788b268f'),
	(91, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 7, true, 'PlayersRegistered', '028ae7ce07652d41'),
	(94, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 10, true, 'PlayersRegistered', '99d9e49ffbc33b67'),
	(95, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 11, true, 'PlayersRegistered', '632965c9ae6a0c2a'),
	(96, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 12, true, 'PlayersRegistered', 'a87bae19ab80e514'),
	(97, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 1, true, 'PlayersRegistered', '2ed5717a1eba89a9'),
	(98, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 2, true, 'PlayersRegistered', '6c0c4cba44c3afb0'),
	(99, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 3, true, 'PlayersRegistered', 'ccfd29b52a0cad69'),
	(92, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 8, true, 'PlayersRegistered', '2c4752be5797e69a'),
	(93, '4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 9, true, 'PlayersRegistered', 'c342dfbc26d5580b'),
	(100, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 4, true, 'PlayersRegistered', '2e317e3a942f4230'),
	(101, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 5, true, 'PlayersRegistered', '96dfefa292e546c8'),
	(114, '86f11184-7db2-4397-9b45-6474a34d39d3', 1, false, 'TournamentCreated', '27aeb57d140dd1f8'),
	(115, '86f11184-7db2-4397-9b45-6474a34d39d3', 2, false, 'TournamentCreated', 'b793dac945c50cbf'),
	(102, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 6, true, 'PlayersRegistered', '9a9fb44e4c620ce3'),
	(103, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 7, true, 'PlayersRegistered', 'fd1057ee60f11921'),
	(104, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 8, true, 'PlayersRegistered', '67c17e0f97ab6f91'),
	(105, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 9, true, 'PlayersRegistered', '8c763496ac535899'),
	(106, 'bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', 10, true, 'PlayersRegistered', '742859b14e7fa0b7'),
	(107, '0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, true, 'PlayersRegistered', '9b06f86b580f91f2'),
	(108, '0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 2, true, 'PlayersRegistered', '7af76e1df06843fd'),
	(109, '0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 3, true, 'PlayersRegistered', 'c5fa6a7e0dc3f641'),
	(110, '0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 4, true, 'PlayersRegistered', '7fc58469e7b25405'),
	(132, '8c200633-479e-4599-844a-547d9516ba15', 1, false, 'PlayersRegistered', 'f3f723fa39411acc'),
	(133, '8c200633-479e-4599-844a-547d9516ba15', 2, false, 'PlayersRegistered', 'c8f3b203af5b61fa'),
	(139, '86f11184-7db2-4397-9b45-6474a34d39d3', 13, false, 'TournamentCreated', 'e9e31b87f3d9d265'),
	(147, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 6, false, 'PlayersRegistered', '26cff81b89eb4031'),
	(148, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 7, false, 'PlayersRegistered', '04593bcde5cd8cbe'),
	(149, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 8, false, 'PlayersRegistered', 'bc657c16cc178b9f'),
	(150, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 9, false, 'PlayersRegistered', '1bb1aa1d584ad1e2'),
	(111, 'fd5a8c27-5f56-48c5-8148-61785659d5ec', 1, true, 'PlayersRegistered', '8bd72781266214dd'),
	(112, 'fd5a8c27-5f56-48c5-8148-61785659d5ec', 2, true, 'PlayersRegistered', '8a2d4a022ee51948'),
	(113, 'fd5a8c27-5f56-48c5-8148-61785659d5ec', 3, true, 'PlayersRegistered', 'a83373e3b8c68076'),
	(117, '86f11184-7db2-4397-9b45-6474a34d39d3', 4, false, 'TournamentCreated', '2d55cf82646742a3'),
	(118, '86f11184-7db2-4397-9b45-6474a34d39d3', 5, false, 'TournamentCreated', '82705f969d01c400'),
	(127, '467a9f4a-5c4d-45b3-8665-424882772571', 6, false, 'PlayersRegistered', 'e40fcbb2c3632fbe'),
	(128, '467a9f4a-5c4d-45b3-8665-424882772571', 7, false, 'PlayersRegistered', 'cb9d8332f16de338'),
	(129, '467a9f4a-5c4d-45b3-8665-424882772571', 8, false, 'PlayersRegistered', '9a41b6c01db6b60e'),
	(130, '467a9f4a-5c4d-45b3-8665-424882772571', 9, false, 'PlayersRegistered', '30184099c10a78c1'),
	(131, '86f11184-7db2-4397-9b45-6474a34d39d3', 9, false, 'TournamentCreated', '8f1d6f063dd6661b'),
	(135, '8c200633-479e-4599-844a-547d9516ba15', 3, false, 'PlayersRegistered', 'ad3db6dda95e6e64'),
	(136, '8c200633-479e-4599-844a-547d9516ba15', 4, false, 'PlayersRegistered', '2cbc27020b1e8aae'),
	(137, '86f11184-7db2-4397-9b45-6474a34d39d3', 11, false, 'TournamentCreated', '8d3bb8b11b192623'),
	(138, '86f11184-7db2-4397-9b45-6474a34d39d3', 12, false, 'TournamentCreated', '68788ea2e157e413'),
	(140, '86f11184-7db2-4397-9b45-6474a34d39d3', 14, false, 'TournamentCreated', '864eec34c39b574c'),
	(141, '86f11184-7db2-4397-9b45-6474a34d39d3', 15, false, 'TournamentCreated', '580da2e1568f474b'),
	(142, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 1, false, 'PlayersRegistered', 'eb4ea4c40bc70417'),
	(143, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 2, false, 'PlayersRegistered', '1d24a4caf4c92161'),
	(144, 'e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 3, false, 'PlayersRegistered', '355e91b0f95f079d'),
	(151, '86f11184-7db2-4397-9b45-6474a34d39d3', 16, false, 'TournamentCreated', '9442d1f77e288e17'),
	(152, '9bd5017d-fdec-4963-802c-39d22672773b', 1, false, 'PlayersRegistered', 'b169124233dd7122'),
	(153, '9bd5017d-fdec-4963-802c-39d22672773b', 2, false, 'PlayersRegistered', '68445508b7388414'),
	(154, '86f11184-7db2-4397-9b45-6474a34d39d3', 17, false, 'TournamentCreated', 'd0ea80c0376df0fb'),
	(155, '8f61fc74-6229-4a31-b8dc-24bb947f8900', 1, true, 'PairsStarted', 'f70340f890d13388'),
	(156, '12d20b93-f90b-4c18-8151-203ac41dba59', 1, false, 'PlayerCreated', 'b92da830ced1571e'),
	(159, 'f2f7360c-5516-4745-8d25-f3f3814d00d1', 1, false, 'PlayerCreated', 'da1a2fc3893e11f9');
INSERT INTO public.game_players VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 1, '2752b88686847fa5c86f47b94ce652b7', '2087-01-01 00:36:48.86+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 2, 'e010fd1ce1acc173e3b4835b7635f8d4', '2087-01-01 00:36:48.86+00'),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 3, 'db42328112177c2d6f2f6ca7f33c8e81', '2087-01-01 00:36:48.86+00'),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.368+00'),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.43+00'),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.541+00'),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.632+00'),
	('23e553b5-f65c-47e1-9e9d-461dde743762', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.709+00'),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.815+00'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 1, 'fdee430d40bd57deeac186cd9790033d', '2087-01-01 00:36:49.914+00'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 1, '1a88367105ff0f2e007a734e97d99e7b', '2087-01-01 00:36:50.075+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, '2752b88686847fa5c86f47b94ce652b7', '2087-01-01 00:36:50.914+00'),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, 'db42328112177c2d6f2f6ca7f33c8e81', '2087-01-01 00:36:51.379+00'),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 1, '63ecb8b97b69bef3a4978592d9d28b2f', '2087-01-01 00:36:51.463+00');
INSERT INTO public.games VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 'CONTEST', 'FINISHED', '5e318f8cf9cbe249', '2087-01-01 00:36:48.86+00', NULL),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 'CONTEST', 'IN_PROGRESS', NULL, '2087-01-01 00:36:49.368+00', NULL),
	('efca7db8-b08b-4cbd-9090-8c38dde9f46f', 'DUEL', 'FINISHED', NULL, '2087-01-01 00:36:49.43+00', NULL),
	('cc625c46-61a5-431f-83c1-b7796ffac2e4', 'PAIRS', 'FINISHED', NULL, '2087-01-01 00:36:49.541+00', NULL),
	('fb470526-52cb-44d8-8747-1e984f0b3f30', 'DUEL', 'IN_PROGRESS', NULL, '2087-01-01 00:36:49.632+00', NULL),
	('23e553b5-f65c-47e1-9e9d-461dde743762', 'PAIRS', 'IN_PROGRESS', NULL, '2087-01-01 00:36:49.709+00', NULL),
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 'MATCH', 'IN_PROGRESS', NULL, '2087-01-01 00:36:49.815+00', 'race'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 'MATCH', 'FINISHED', NULL, '2087-01-01 00:36:49.914+00', 'race'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 'MATCH', 'FINISHED', NULL, '2087-01-01 00:36:50.075+00', 'race'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 'CONTEST', 'FINISHED', NULL, '2087-01-01 00:36:50.914+00', NULL),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 'CONTEST', 'FINISHED', NULL, '2087-01-01 00:36:51.379+00', NULL),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 'CONTEST', 'IN_PROGRESS', NULL, '2087-01-01 00:36:51.463+00', NULL);
INSERT INTO public.hidings VALUES
	('331d59ab-9cbb-4599-8d19-ea89a3bb03a8', '96004251-fe1e-428b-99c0-57508c612343', true);
INSERT INTO public.leaderboard VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 9, 1, '5e318f8cf9cbe249', 'Zoë', 5, 246, '2087-01-01 00:36:49.304+00'),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 11, 1, NULL, 'Zoë', 8, 165, '2087-01-01 00:36:51.079+00');
INSERT INTO public.matches VALUES
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 'race', 1, NULL, '2087-01-01 00:36:49.815+00'),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 'race', 1, 'PLAYED', '2087-01-01 00:36:50.046+00'),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 'race', 1, 'PLAYED', '2087-01-01 00:36:50.275+00'),
	('271d7375-6387-4342-8ec7-5b06a884927e', 'race', 1, 'PLAYED', '2087-01-01 00:36:50.672+00');
INSERT INTO public.migrations VALUES
	(1, 1798203600000, 'CreateEventLog1798203600000'),
	(2, 1798203660000, 'CreateReadModels1798203660000'),
	(3, 1798210800000, 'CreateResults1798210800000'),
	(4, 1798239600000, 'AllowErasing1798239600000'),
	(5, 1798282800000, 'CoverResults1798282800000'),
	(6, 1798376400000, 'CreateFeed1798376400000'),
	(7, 1798552800000, 'CreateSigningKeys1798552800000'),
	(8, 1798564800000, 'CreatePlayers1798564800000'),
	(9, 1798585200000, 'CreateTournaments1798585200000'),
	(10, 1798707600000, 'CreateDeadLetters1798707600000'),
	(11, 1798711200000, 'KeepKeyStates1798711200000'),
	(12, 1798714800000, 'DropLeftovers1798714800000'),
	(13, 1798718400000, 'CreateMatches1798718400000'),
	(14, 1798722000000, 'WidenPoints1798722000000'),
	(15, 1798725600000, 'CreateHidings1798725600000');
INSERT INTO public.player_seats VALUES
	('f6ad7750-93c0-4a33-a2af-f241ab8d9185', 1, '5407c173-b03f-4204-b005-199e7aa00b82', 'MATCH', 'IN_PROGRESS', '2087-01-01 00:36:49.815+00', true, NULL, NULL),
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', 1, '5407c173-b03f-4204-b005-199e7aa00b82', 'MATCH', 'FINISHED', '2087-01-01 00:36:49.914+00', true, NULL, NULL),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', 1, '96004251-fe1e-428b-99c0-57508c612343', 'MATCH', 'FINISHED', '2087-01-01 00:36:50.075+00', true, NULL, NULL),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, '1e3de92b-d852-411a-8654-f8c09f65fe52', 'CONTEST', 'FINISHED', '2087-01-01 00:36:50.914+00', true, true, 8),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, '7feea891-aff3-4af7-836f-6895402ec533', 'CONTEST', 'FINISHED', '2087-01-01 00:36:51.379+00', true, false, 0),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 1, 'c337a5dd-fbc3-460b-8d35-902c789e2999', 'CONTEST', 'IN_PROGRESS', '2087-01-01 00:36:51.463+00', true, NULL, NULL);
INSERT INTO public.players VALUES
	('5407c173-b03f-4204-b005-199e7aa00b82', 'Ada', '2087-01-01 00:36:49.771+00', '857a4423e9aa0b845cc81b3e19bb7d3e8eda3b12f4e8e82b0b84c71c16ad7ee7', NULL),
	('96004251-fe1e-428b-99c0-57508c612343', 'Rude', '2087-01-01 00:36:49.782+00', '736315fdaab3d0997be9dbac8e993b1f0037c4bf9b2dc4c30e2cb61f1c5b68e1', NULL),
	('cd7de492-af99-46e8-8af8-673b29b3ff99', 'Teacher', '2087-01-01 00:36:50.796+00', 'ff7284c4c8a4593164a4de6c1db3019da3d9c833f776bd4263de53d6783960bb', NULL),
	('1e3de92b-d852-411a-8654-f8c09f65fe52', 'Zoë', '2087-01-01 00:36:50.796+00', '4d3ecda90aa710ef844b9c213ec1f74da717fe349a4e9174005097b34167cc3d', NULL),
	('7feea891-aff3-4af7-836f-6895402ec533', 'Alan', '2087-01-01 00:36:50.829+00', 'fdc73733b15bda06f659757eb846e118f0f0e3d47cae76516e4d08c3696e0761', NULL),
	('c337a5dd-fbc3-460b-8d35-902c789e2999', 'Grace H.', '2087-01-01 00:36:50.803+00', 'aeb6824d4355db1f3710d1c87337b33bbd6515a79b02190e0a24208f182be5b4', '98bad386e6b2ce95c5a5e9b6cd3933bd12d9374ceb3765d978d6f195a678ba8e'),
	('f2f7360c-5516-4745-8d25-f3f3814d00d1', 'New phone', '2087-01-01 00:36:52.755+00', '918104643b5a0306e5639b2c12807cb0e9c65f759af0a3fa5f3136391297654c', NULL);
INSERT INTO public.results VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 5),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 2, 'CONTEST', 'e010fd1ce1acc173e3b4835b7635f8d4', false, 0),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 3, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 8),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0);
INSERT INTO public.signing_keys VALUES
	('ZpDOX-cTxjR0GSjudk3VYQ9I3H7g_VvSERI6RSLOTJw', NULL, 1, true, false),
	('Pcb5bPuQMnMxYpPboD5whenZZjzo5a5bI_2bibDyU28', 'kitxNOzuDG-kxQkjVZDwVFPbzene_9nQfNJrQG-YWAc', 2, false, false);
INSERT INTO public.standings VALUES
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 1, 'Zoë', 'SOLVED', 5, 246),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 2, 'Grace', 'FORFEITED', 0, NULL),
	('9d405598-59c5-4c69-a8c8-97d8acc4cca5', 3, 'Alan', 'FORFEITED', 0, NULL),
	('9239795e-f25a-497e-9a0c-fd85be65de4a', 1, 'Ada', 'PLAYING', 1, NULL),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', 1, 'Zoë', 'SOLVED', 8, 165),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', 1, 'Alan', 'FORFEITED', 0, 38),
	('fd5a8c27-5f56-48c5-8148-61785659d5ec', 1, 'Grace H.', 'PLAYING', 1, NULL),
	('467a9f4a-5c4d-45b3-8665-424882772571', 1, 'Zoë', 'SOLVED', 5, 183),
	('8c200633-479e-4599-844a-547d9516ba15', 1, 'Leaver', 'FORFEITED', 0, 87),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', 1, 'Grace H.', 'SOLVED', 5, 208),
	('9bd5017d-fdec-4963-802c-39d22672773b', 1, 'Zoë', 'PLAYING', 0, NULL);
INSERT INTO public.streak_days VALUES
	('14b28d4f-f44a-45e0-8552-7e856b1b5c6d', '5407c173-b03f-4204-b005-199e7aa00b82', 'race 2087-01-01', true),
	('28254704-8e4e-4a5b-8afe-73dcf341f86e', '96004251-fe1e-428b-99c0-57508c612343', 'race 2087-01-01', true),
	('4f42c2bd-ae47-4ca7-8a5f-27768e2b3f57', '1e3de92b-d852-411a-8654-f8c09f65fe52', '2087-01-01', true),
	('bfb4bf2c-8b54-433f-8257-2f9810f9b7fe', '12d20b93-f90b-4c18-8151-203ac41dba59', '2087-01-01', true),
	('0dbf9414-ae00-4a4a-851e-eb4ff49be31c', '7feea891-aff3-4af7-836f-6895402ec533', '2087-01-01', false);
INSERT INTO public.tournament_games VALUES
	('271d7375-6387-4342-8ec7-5b06a884927e', 'db282f7a-a8df-465d-be1d-56b1367fc30f', 1, 1, 11, 'SOLVED', 3, 149, 70012),
	('467a9f4a-5c4d-45b3-8665-424882772571', '86f11184-7db2-4397-9b45-6474a34d39d3', 1, 1, 9, 'SOLVED', 5, 183, NULL),
	('8c200633-479e-4599-844a-547d9516ba15', '86f11184-7db2-4397-9b45-6474a34d39d3', 1, 4, 4, 'FORFEITED', 0, 87, NULL),
	('e273ee5b-75bf-4f3b-8dc7-7ead894fd859', '86f11184-7db2-4397-9b45-6474a34d39d3', 2, 2, 9, 'SOLVED', 5, 208, NULL),
	('9bd5017d-fdec-4963-802c-39d22672773b', '86f11184-7db2-4397-9b45-6474a34d39d3', 2, 1, 2, 'PLAYING', 0, NULL, NULL);
INSERT INTO public.tournament_members VALUES
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 0, '5407c173-b03f-4204-b005-199e7aa00b82', '2087-01-01 00:36:50.351+00', 'B210ZR6B'),
	('db282f7a-a8df-465d-be1d-56b1367fc30f', 1, '5407c173-b03f-4204-b005-199e7aa00b82', '2087-01-01 00:36:50.396+00', NULL),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 0, 'cd7de492-af99-46e8-8af8-673b29b3ff99', '2087-01-01 00:36:51.505+00', 'K45243NX'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 1, '1e3de92b-d852-411a-8654-f8c09f65fe52', '2087-01-01 00:36:51.532+00', NULL),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 2, 'c337a5dd-fbc3-460b-8d35-902c789e2999', '2087-01-01 00:36:51.564+00', NULL),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 4, NULL, '2087-01-01 00:36:51.647+00', NULL),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 3, '7feea891-aff3-4af7-836f-6895402ec533', '2087-01-01 00:36:51.595+00', 'DMPH92SG');
INSERT INTO public.tournaments VALUES
	('db282f7a-a8df-465d-be1d-56b1367fc30f', NULL, '{"game": "race", "name": "Club", "rounds": [{"number": 1, "status": "SCORED", "closesAt": 3692219810698, "openedAt": 3692219810426, "rulesVersion": 1}], "status": "IN_PROGRESS", "entryOpen": true, "turnSeconds": 600, "entrantCount": 1}'),
	('86f11184-7db2-4397-9b45-6474a34d39d3', 2, '{"name": "Class 7b", "rounds": [{"number": 1, "status": "SCORED", "closesAt": 3692219812022, "openedAt": 3692219811743}, {"number": 2, "status": "OPEN", "closesAt": 3692306212249, "openedAt": 3692219812249}], "status": "IN_PROGRESS", "entryOpen": false, "turnSeconds": 600, "entrantCount": 3}');
SELECT pg_catalog.setval('public.feed_outbox_id_seq', 112, true);
SELECT pg_catalog.setval('public.migrations_id_seq', 15, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.daily_buckets
    ADD CONSTRAINT daily_buckets_pkey PRIMARY KEY (period, wide, start);
ALTER TABLE ONLY public.daily_hidings
    ADD CONSTRAINT daily_hidings_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.daily_standings
    ADD CONSTRAINT daily_standings_pkey PRIMARY KEY (player_id, period);
ALTER TABLE ONLY public.dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (game_id, subscriber);
ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.feed_outbox
    ADD CONSTRAINT feed_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.game_players
    ADD CONSTRAINT game_players_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.hidings
    ADD CONSTRAINT hidings_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT leaderboard_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.player_seats
    ADD CONSTRAINT player_seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (public_key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.streak_days
    ADD CONSTRAINT streak_days_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.tournament_members
    ADD CONSTRAINT tournament_members_pkey PRIMARY KEY (game_id, entrant);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (game_id);
CREATE INDEX daily_hidings_by_target ON public.daily_hidings USING btree (target_id);
CREATE INDEX daily_results_by_player ON public.daily_results USING btree (player_id, date);
CREATE INDEX daily_standings_order ON public.daily_standings USING btree (period, sort_key, player_id);
CREATE INDEX deadlines_due ON public.deadlines USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX erasures_by_stream ON public.erasures USING btree (game_id, "position");
CREATE INDEX game_players_by_name ON public.game_players USING btree (name_key, created_at, game_id);
CREATE INDEX games_by_game ON public.games USING btree (game, created_at, game_id) WHERE (game IS NOT NULL);
CREATE INDEX games_by_kind ON public.games USING btree (kind, created_at, game_id);
CREATE INDEX games_by_league ON public.games USING btree (league, created_at, game_id) WHERE (league IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, created_at, game_id);
CREATE INDEX games_newest ON public.games USING btree (created_at, game_id);
CREATE INDEX hidings_by_target ON public.hidings USING btree (target_id);
CREATE INDEX leaderboard_league_order ON public.leaderboard USING btree (league, attempt_count, elapsed_ms, solved_at, game_id, version) WHERE (league IS NOT NULL);
CREATE INDEX leaderboard_order ON public.leaderboard USING btree (attempt_count, elapsed_ms, solved_at, game_id, version);
CREATE INDEX leaderboard_solved_at ON public.leaderboard USING btree (solved_at);
CREATE INDEX matches_by_rules ON public.matches USING btree (game, ending, rules_version, changed_at);
CREATE INDEX player_seats_newest ON public.player_seats USING btree (player_id, created_at, game_id);
CREATE INDEX player_seats_unfinished ON public.player_seats USING btree (player_id, created_at, game_id) WHERE (status = 'IN_PROGRESS'::text);
CREATE INDEX players_by_key ON public.players USING btree (key_hash);
CREATE INDEX players_by_replaced_key ON public.players USING btree (replaced_key_hash) WHERE (replaced_key_hash IS NOT NULL);
CREATE INDEX results_tally ON public.results USING btree (name_key, kind, won, guesses);
CREATE INDEX streak_days_by_player ON public.streak_days USING btree (player_id);
CREATE INDEX tournament_games_by_round ON public.tournament_games USING btree (tournament_id, round);
CREATE INDEX tournament_members_by_code ON public.tournament_members USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX tournament_members_by_player ON public.tournament_members USING btree (player_id);
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER events_to_outbox AFTER INSERT ON public.events REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT WHEN ((current_setting('cowbell.restoring'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.fill_feed_outbox();
