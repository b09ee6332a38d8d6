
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
    start double precision NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.daily_results (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    date text NOT NULL,
    points smallint NOT NULL,
    elapsed_ms double precision NOT NULL
);
CREATE TABLE public.daily_standings (
    period text NOT NULL,
    player_id uuid NOT NULL,
    points smallint NOT NULL,
    played smallint NOT NULL,
    elapsed_ms double precision NOT NULL,
    sort_key double precision NOT NULL,
    wide_bucket double precision NOT NULL,
    narrow_bucket double precision NOT NULL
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
    written_by bigint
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
    ordinal integer NOT NULL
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
    elapsed_ms double precision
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
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 4, 1, 'Zoë', 1, '1023', 0, 2, '2086-12-31 08:58:28.196+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 5, 1, 'Zoë', 2, '2145', 0, 2, '2086-12-31 08:58:28.233+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 6, 1, 'Zoë', 3, '3256', 1, 1, '2086-12-31 08:58:28.251+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 7, 1, 'Zoë', 4, '3461', 2, 0, '2086-12-31 08:58:28.265+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 8, 1, 'Zoë', 5, '3472', 1, 0, '2086-12-31 08:58:28.312+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 9, 1, 'Zoë', 6, '3581', 4, 0, '2086-12-31 08:58:28.341+00'),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 3, 1, 'Ada', 1, '1234', 0, 2, '2086-12-31 08:58:28.416+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 3, 1, 'Zoë', 1, '1023', 0, 0, '2086-12-31 08:58:28.659+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 4, 1, 'Zoë', 2, '4567', 1, 2, '2086-12-31 08:58:28.67+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 5, 1, 'Zoë', 3, '4658', 3, 0, '2086-12-31 08:58:28.682+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 6, 1, 'Zoë', 4, '4659', 2, 0, '2086-12-31 08:58:28.698+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 7, 1, 'Zoë', 5, '4678', 2, 1, '2086-12-31 08:58:28.707+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 8, 1, 'Zoë', 6, '4758', 4, 0, '2086-12-31 08:58:28.716+00'),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 3, 1, 'Grace H.', 1, '1023', 1, 1, '2086-12-31 08:58:28.86+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 3, 1, 'Zoë', 1, '1023', 0, 1, '2086-12-31 08:58:29.007+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 4, 1, 'Zoë', 2, '2456', 1, 2, '2086-12-31 08:58:29.021+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 5, 1, 'Zoë', 3, '2547', 1, 1, '2086-12-31 08:58:29.033+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 6, 1, 'Zoë', 4, '2684', 0, 2, '2086-12-31 08:58:29.047+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 7, 1, 'Zoë', 5, '4506', 1, 2, '2086-12-31 08:58:29.062+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 8, 1, 'Zoë', 6, '5146', 3, 0, '2086-12-31 08:58:29.073+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 9, 1, 'Zoë', 7, '5346', 4, 0, '2086-12-31 08:58:29.09+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 3, 1, 'Grace H.', 1, '1023', 1, 0, '2086-12-31 08:58:29.211+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 4, 1, 'Grace H.', 2, '1456', 0, 1, '2086-12-31 08:58:29.227+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 5, 1, 'Grace H.', 3, '4078', 1, 1, '2086-12-31 08:58:29.246+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 6, 1, 'Grace H.', 4, '4729', 0, 2, '2086-12-31 08:58:29.262+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 7, 1, 'Grace H.', 5, '5097', 2, 1, '2086-12-31 08:58:29.275+00'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 8, 1, 'Grace H.', 6, '9067', 4, 0, '2086-12-31 08:58:29.287+00');
INSERT INTO public.checkpoints VALUES
	('daily-standings', 101, NULL, NULL),
	('round-scoring', 101, NULL, '2086-12-31 08:58:34.125495+00'),
	('streaks', 101, NULL, NULL),
	('tournament-deletion', 103, NULL, NULL),
	('player-deletion', 112, NULL, '2086-12-31 08:58:34.405605+00');
INSERT INTO public.daily_buckets VALUES
	('2086-12', false, 5.365616743546958e+15, 1),
	('2086-12', true, 5.36561674354688e+15, 2),
	('2086-12-31', false, 5.45357767376896e+15, 1),
	('2086-12-31', false, 5.365616743546958e+15, 1),
	('2086-12-31', true, 5.45357767376896e+15, 1),
	('2086-12', false, 5.45357767376896e+15, 1),
	('2086-12-31', true, 5.36561674354688e+15, 2),
	('2086-12', false, 5.36561674354695e+15, 1),
	('2086-12', true, 5.45357767376896e+15, 1),
	('2086-12-31', false, 5.36561674354695e+15, 1);
INSERT INTO public.daily_results VALUES
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', '2086-12-31', 5, 71),
	('c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', '2086-12-31', 5, 79),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 'b501d2ad-bad7-44e8-82ed-06354f0c357b', '2086-12-31', 0, 0);
INSERT INTO public.daily_standings VALUES
	('2086-12-31', 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', 5, 1, 79, 5.365616743546959e+15, 5.36561674354688e+15, 5.365616743546958e+15),
	('2086-12', 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', 5, 1, 79, 5.365616743546959e+15, 5.36561674354688e+15, 5.365616743546958e+15),
	('2086-12-31', 'b501d2ad-bad7-44e8-82ed-06354f0c357b', 0, 1, 0, 5.45357767376896e+15, 5.45357767376896e+15, 5.45357767376896e+15),
	('2086-12', 'b501d2ad-bad7-44e8-82ed-06354f0c357b', 0, 1, 0, 5.45357767376896e+15, 5.45357767376896e+15, 5.45357767376896e+15),
	('2086-12-31', 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', 5, 1, 71, 5.365616743546951e+15, 5.36561674354688e+15, 5.36561674354695e+15),
	('2086-12', 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', 5, 1, 71, 5.365616743546951e+15, 5.36561674354688e+15, 5.36561674354695e+15);
INSERT INTO public.deadlines VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', NULL),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', '2087-01-01 08:58:28.416+00'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', NULL),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', NULL),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', '2087-01-01 08:58:28.53+00'),
	('d1133ec0-2fba-4420-a9c1-2e3306427695', '2087-01-01 08:58:28.557+00'),
	('a829d58e-4cdc-4b1f-8b00-a4aaac15bf32', NULL),
	('aecfdc5c-e9d1-45ed-8725-9696b97ac115', NULL),
	('b501d2ad-bad7-44e8-82ed-06354f0c357b', NULL),
	('f63aa876-8018-4257-84cf-dd301a6b17b6', NULL),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', NULL),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', NULL),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', '2087-01-01 08:58:28.86+00'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', NULL),
	('bf777442-0cf1-47fa-844c-56444aabe869', NULL),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', NULL),
	('274af5f8-0a45-4eb2-8a81-6808c8dc253b', '2086-12-31 09:08:29.307+00'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', '2087-01-01 08:58:29.184+00'),
	('67d617e6-880a-4511-8ec1-135cab3e2cd9', NULL);
INSERT INTO public.erasures VALUES
	(112, 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', 1, '83efbcbcab2038309be7a649312920d90a0cd10d14e10f02389b18487346dcbd', '2086-12-31 08:58:29.369+00'),
	(113, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 10, 'd1b30ccb0e15c9f1c2a0ecdbc20bae9f5839b6907bb9793e9013e608d469940d', '2086-12-31 08:58:29.396+00'),
	(114, 'a1f7e022-f6c6-464a-af03-96ae0d4c42c8', 1, 'f30a135c7bc47b28734c6f09835b82b5b9736405563bbe7c23ed6e8305381bd1', '2086-12-31 08:58:29.411+00');
INSERT INTO public.events VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 1, 'PlayersRegistered', '2086-12-31 08:58:28.111+00', '{"rules": {"order": "SIMULTANEOUS", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": "5e318f8cf9cbe249", "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "f6abf9e5e113d88e474cfcf22e5f9da7edaaba639665d6f86d4b193d55c6153e"}, {"name": "Grace", "seat": 2, "commitment": "bd09e18a73d107fed52a8a97ec7b34995e9d9be5d121dac1cca1e90c0ad74020"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'b4fb87df429cd45e9bb4cce1fb71e3725be4316c267b3105dadf5fe4c4654fd9', '{"tokens": {"54fc24dc50b2b63a991d635b5036535661c17887831d1ef247b28c6d5ffe0e0b": 2, "5667ecb239818c952d9adef72f9b4f1c3152ca99bcf0f15a9ee7b7f86400315a": "invite", "af15b5b62b282cfc8696d8635a6dd8df4647ff1a07176669a4b244dcc89f3b89": 1, "d7b0d87c7d59414d2944596439174a3a21c2eb79f8d081f69f0c4c8e19b3993b": "host"}, "openings": {"1": {"salt": "ce45ab4c2dc5191cecbdb28471ffb2cb", "secret": "3581"}, "2": {"salt": "ee2a0f177cd1933b3804ca89659fd646", "secret": "2793"}}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 2, 'PlayerJoined', '2086-12-31 08:58:28.163+00', '{"name": "Alan", "seat": 3, "commitment": "17bdf09d8b908db67e76108325b2f8df8deaeab4dd9159ea60ef0a8ca57398a1"}', 'b4fb87df429cd45e9bb4cce1fb71e3725be4316c267b3105dadf5fe4c4654fd9', 'c27c4f905954740f9091c33184286cb00c809bfc4e1cd49dc51a92ce45c46676', '{"tokens": {"52fced9c498e2b1efef5b8b5a1b45a0c8d89c82d098f4c81371ec192a6fe046c": 3}, "openings": {"3": {"salt": "b3717b8230c472aeae6559af326108c8", "secret": "5628"}}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 3, 'TurnStarted', '2086-12-31 08:58:28.179+00', '{"seat": 1}', 'c27c4f905954740f9091c33184286cb00c809bfc4e1cd49dc51a92ce45c46676', '51641aaf09f524b71314ca8e9ea3e592bd099b508f9804a0a515b615869c2e19', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "5d0c1197c662a8c0753bd5fabf8df42e0b833dfe6267e1d20194cb429afe9a3a", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 4, 'GuessSubmitted', '2086-12-31 08:58:28.196+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1023", "number": 1}', '51641aaf09f524b71314ca8e9ea3e592bd099b508f9804a0a515b615869c2e19', 'a81573413d07cb94399a100ad2e2a6d80b4b24be253122f1d0219248e85e76f1', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "c1668c9b77a9865427f66b4c7e036c7446831169ee0a855282b10163a84ea8b7", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 5, 'GuessSubmitted', '2086-12-31 08:58:28.233+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "2145", "number": 2}', 'a81573413d07cb94399a100ad2e2a6d80b4b24be253122f1d0219248e85e76f1', '7e5af5fc52669537ce419f8605c4866d049c13f5504edac7b28367f03496449c', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "5d98e9c0e8783f79f9f1d3ebc2888559d637ecfbf55efca219f3b710dd6efb7b", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 6, 'GuessSubmitted', '2086-12-31 08:58:28.251+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "3256", "number": 3}', '7e5af5fc52669537ce419f8605c4866d049c13f5504edac7b28367f03496449c', 'c0d8ef39147143ba112be193f1a52d8e1194e23b83dbd47c1a5aeac92f460f81', '{"command": {"id": "921772f7b5114abb193443551507fc27ed8d1db3c8c4e75c49c8266ba71fd2b5", "input": "ce49cc04174a3893089cddde97ea1701e74cea6bd31f3928b956069bddcb2f49", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 7, 'GuessSubmitted', '2086-12-31 08:58:28.265+00', '{"hint": {"correct": 2, "misplaced": 0}, "seat": 1, "guess": "3461", "number": 4}', 'c0d8ef39147143ba112be193f1a52d8e1194e23b83dbd47c1a5aeac92f460f81', 'eb2c6cfad85c4e4c65e6deff95529acf1793ae680be8c22749e88349d4fdfbfc', '{"command": {"id": "f61f75434fc3dec9b8e9e1eb8159fdfed35362772bc1a59781bbb6fdfb22094c", "input": "314c8384fa9b3cbdbabaf708d8eef361d687cdeff0f5410596b09c222028f012", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 8, 'GuessSubmitted', '2086-12-31 08:58:28.312+00', '{"hint": {"correct": 1, "misplaced": 0}, "seat": 1, "guess": "3472", "number": 5}', 'eb2c6cfad85c4e4c65e6deff95529acf1793ae680be8c22749e88349d4fdfbfc', 'c08b829a5dda730ddcce79016224a7e7531f5c1352a4a6b45b3a9f57808dcbaf', '{"command": {"id": "d1ac3ab529950ba5a0e73235bd3c654b85df5ad2d9260cc5865c118249209357", "input": "e418b6dc7550a26d63ad87f96ccf89783618d4394a7e62cb85f6c36e2dd0bdfd", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 9, 'GuessSubmitted', '2086-12-31 08:58:28.341+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "3581", "number": 6}', 'c08b829a5dda730ddcce79016224a7e7531f5c1352a4a6b45b3a9f57808dcbaf', '946f315efa7d251109c95102f0a1a28776a2712feb1f1cbfd2dff8fde92e2d05', '{"command": {"id": "83cbfd2712ed077a4c276a5c95ee8d647c042044b156659d62b9c23204d8cfb5", "input": "ed61468105e19f4058ac02bef9736b53e6e76f7a55abc28eeeb1ebfda3f107f7", "events": 2}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 10, 'TurnEnded', '2086-12-31 08:58:28.341+00', '{"salt": "ce45ab4c2dc5191cecbdb28471ffb2cb", "seat": 1, "byHost": false, "secret": "3581", "status": "SOLVED", "elapsedMs": 162}', '946f315efa7d251109c95102f0a1a28776a2712feb1f1cbfd2dff8fde92e2d05', '44219d1abd5c66e5901949473baa2d2c947a52f3510a1321ac6c73e7fb157280', NULL),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 11, 'TurnEnded', '2086-12-31 08:58:28.361+00', '{"salt": "ee2a0f177cd1933b3804ca89659fd646", "seat": 2, "byHost": true, "secret": "2793", "status": "FORFEITED", "elapsedMs": null}', '44219d1abd5c66e5901949473baa2d2c947a52f3510a1321ac6c73e7fb157280', '7a66cf98fa6b5fb0bd99f45f2cbf0609da9e38e784c90cd10445d4ffb4680d5f', '{"command": {"id": "e4eafa91c194f97e1ac9c24e424dc549e68d88dec41f76562400fbcacd4b7e8c", "input": "17a7f4e88ebc53b40d747534c472ca4f5402f87188ddd7c952314d2bf42db4e9", "events": 1}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 12, 'TurnEnded', '2086-12-31 08:58:28.376+00', '{"salt": "b3717b8230c472aeae6559af326108c8", "seat": 3, "byHost": true, "secret": "5628", "status": "FORFEITED", "elapsedMs": null}', '7a66cf98fa6b5fb0bd99f45f2cbf0609da9e38e784c90cd10445d4ffb4680d5f', 'ba0c22ce31ec7a84e1bc97fd456451b84f480d1af9adf6902f0b6caac8dfc4f8', '{"command": {"id": "04903caf6fe53fbd33e4f8b0c307ebd3dc2aa7189b5c82ae8a47c70d65e0dff8", "input": "144fdb8bb749854f01295473417fb3f51bcc5f96afcfbe511ae02d340e0b375b", "events": 2}}'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 13, 'ContestEnded', '2086-12-31 08:58:28.376+00', '{}', 'ba0c22ce31ec7a84e1bc97fd456451b84f480d1af9adf6902f0b6caac8dfc4f8', '6f641164eaa7d5d568aa83a8f23c86d8b55bb8dafd5a3ebe989acc479d567a09', NULL),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 1, 'PlayersRegistered', '2086-12-31 08:58:28.389+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": false, "players": [{"name": "Ada", "seat": 1, "commitment": "1dbb088226a2834c2a921fbc9c0d8825f163ad50239325bf09e28184709c6b1c"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '4f797d784c0e20200bc7dc7fb3a20c81270037b7d020ec9546decd37eab14bb8', '{"tokens": {"142e0c8eca18a9375f71b4fe58f740a284996f245140c9cda454975bac4226f4": "invite", "7693255d5373eee8a229c214041f8a218424b64437131bad4db9219efb5b248b": "host", "866737930412fe2b25a299fe881ece09ac804ddd72c3a638a18909e45b98bdb6": 1}, "openings": {"1": {"salt": "6e110befe81fe5673d063e982cccaadf", "secret": "2049"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 2, 'TurnStarted', '2086-12-31 08:58:28.406+00', '{"seat": 1}', '4f797d784c0e20200bc7dc7fb3a20c81270037b7d020ec9546decd37eab14bb8', 'e1bf1c315ab75f92f97e3217f13f271c35fedeea02b0dee8bd7556c1de531775', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "7e10c5cdbdcc3eece51a1ab4d31b588c5799a1525dd9a7c57b59a5ccd60c7555", "events": 1}}'),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 3, 'GuessSubmitted', '2086-12-31 08:58:28.416+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1234", "number": 1}', 'e1bf1c315ab75f92f97e3217f13f271c35fedeea02b0dee8bd7556c1de531775', '9fff36f7372ab451e7e6e6476a19706ee16c1f57a775d471876c0663e24e88db', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "b20a8ae33db0dc0dfd136f23215e2715cd514d59c51a99a1b6d2e7f42f86f66a", "events": 1}}'),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 1, 'PairsStarted', '2086-12-31 08:58:28.484+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "31d582cb022d304409cd8a9f6c7f22e6c9fad41ca6eb4b1f83eedf3c470649bc", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, 'f99c4813353d71dcd1d4c6e75925918626d2bdde9ee03fb784b5c83d123ba992', '{"tokens": {"63ac7ac030ebd54cb2323fd4ddb6ee7d86127fb007f086a2e6caac8f779e7741": "host"}, "openings": {"1": {"salt": "d211fc9e0523b0f063bb8d6a7db7781f", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 2, 'CellRevealed', '2086-12-31 08:58:28.496+00', '{"row": 0, "value": 1, "column": 0}', 'f99c4813353d71dcd1d4c6e75925918626d2bdde9ee03fb784b5c83d123ba992', '4c2077c34ca20925ec1480e4b4075b6d9bdd875572047445b1c634a11454c80d', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}'),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 3, 'CellRevealed', '2086-12-31 08:58:28.504+00', '{"row": 0, "value": 1, "column": 4}', '4c2077c34ca20925ec1480e4b4075b6d9bdd875572047445b1c634a11454c80d', '33a1ebbd32d8a369d103f8c53f71a822506a92e0a033c503b8f3d9979186637e', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "50efd7f43a01c9649bd09a5550e35c9ec7a91f4484ea4e70f371c0012fb41db0", "events": 2}}'),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 4, 'PairsEnded', '2086-12-31 08:58:28.504+00', '{"salt": "d211fc9e0523b0f063bb8d6a7db7781f", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25", "outcome": "WON"}', '33a1ebbd32d8a369d103f8c53f71a822506a92e0a033c503b8f3d9979186637e', '0ad468c098c2c7384e97e365b9f892747311c2fc6026ce0dc44c0bcaade008cd', NULL),
	('d1133ec0-2fba-4420-a9c1-2e3306427695', 2, 'CellRevealed', '2086-12-31 08:58:28.557+00', '{"row": 0, "value": 1, "column": 0}', '6510efa919b0f932849774330a1c85868c5230e7a6e554a8f8169197ef25b0e9', '5532285fe2a534f9fb4d8aa2de370ff7ed3558b79a6bedc49112562e7b84f854', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}'),
	('a829d58e-4cdc-4b1f-8b00-a4aaac15bf32', 1, 'PlayerCreated', '2086-12-31 08:58:28.571+00', '{"name": "Teacher"}', NULL, '725c04163847c7029d04ec8f2dd7bb11338c11c9fb0d5085c419fb5ae839a664', '{"command": {"id": "a829d58e4cdcb1fb00a4aaac15bf329c2691da043861b0b76aa2a6d5458ae1cd", "input": "897d6aa73ef458badc01846761fdcfeb3efb17dc60e5f853506580829c257491", "events": 1}, "metadata": {"keyHash": "e7a69b17691522955f474168c886ddefae518f0e40fffa7124a074c4d2d72e7a", "replacedKeyHash": null}, "tokenSalt": "93cf96959b95cddd9ee522244acd56a7"}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 3, 'GuessSubmitted', '2086-12-31 08:58:28.659+00', '{"hint": {"correct": 0, "misplaced": 0}, "seat": 1, "guess": "1023", "number": 1}', 'af7e634d610728341fa3a6b02da2915554a3c9c4aec3bb38543d806218a8ded6', '1f986f4bedab40785a4a06488dd1c6b714b2c82b4989ea090f5f7b45a26c7913', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 4, 'GuessSubmitted', '2086-12-31 08:58:28.67+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "4567", "number": 2}', '1f986f4bedab40785a4a06488dd1c6b714b2c82b4989ea090f5f7b45a26c7913', '62aa7f251af40bc1f6b0a0ebfeb1c4f120a52a8a952c3594235b997b37520553', '{"command": {"id": "3067f83c65b5ae2fb5bd3dde86717961e6c16cd8ef8224bf86ee1fc8c951db0b", "input": "c536ce0e1ea527b3c8f26190b762f957a9be1082212364e0caa585386e9d45a5", "events": 1}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 5, 'EntrantJoined', '2086-12-31 08:58:28.958+00', '{"name": "Leaver", "entrant": 4}', '9a728923e1bc7c2cb640f833f9c277d17de584cc1081b7fc297156599f43c175', 'bfa74c43fdea69d5a5cd540b2ecedb34b0196476c58c95a041369b60e8d7471f', '{"metadata": {"playerId": "d1c93ddb-3ffa-4d40-8a45-2185164787ac"}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 6, 'EntrantRenamed', '2086-12-31 08:58:28.972+00', '{"name": "Alan T.", "entrant": 3}', 'bfa74c43fdea69d5a5cd540b2ecedb34b0196476c58c95a041369b60e8d7471f', '5f14bda84fd610b2315a82ff0a4f66d5e9ea4a4cf1143da80f2041119653e07e', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 7, 'RoundOpened', '2086-12-31 08:58:28.982+00', '{"round": 1, "seconds": 600}', '5f14bda84fd610b2315a82ff0a4f66d5e9ea4a4cf1143da80f2041119653e07e', '2666982e2d8dea4b8fea890f44881d8ad8dbf7e587386e7f81471b4c5c959707', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 8, 'EntrantAdmitted', '2086-12-31 08:58:28.991+00', '{"round": 1, "entrant": 1}', '2666982e2d8dea4b8fea890f44881d8ad8dbf7e587386e7f81471b4c5c959707', '62d45473f161f6dd1724456ed8a7351b68c20f28cf44020074f23e4f0566f4b8', NULL),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 1, 'PlayersRegistered', '2086-12-31 08:58:28.994+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 599, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Zoë", "seat": 1, "commitment": "3a6b688f1987615d6c7bb435eab80d56979327a8902285eadbcb05ec42e0c84b"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'a270ec4d1198eb7b1da62a7efa70b5a6753112c8e87e9669b5a7b2d484cc7807', '{"metadata": {"round": 1, "partOf": "651cde00-342c-4ab2-bdbb-25fe3767e10c", "entrant": 1, "arranged": true}, "openings": {"1": {"salt": "9fb09b29da049cd935f45504a2099340", "secret": "5346"}}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 2, 'TurnStarted', '2086-12-31 08:58:28.994+00', '{"seat": 1}', 'a270ec4d1198eb7b1da62a7efa70b5a6753112c8e87e9669b5a7b2d484cc7807', '70b413affefcb1942a4b7fa3e2543b599b47696e38545ebab3d4f199e0a8538e', NULL),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 3, 'GuessSubmitted', '2086-12-31 08:58:29.007+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', '70b413affefcb1942a4b7fa3e2543b599b47696e38545ebab3d4f199e0a8538e', 'f4b2980f17df687bf6c74f0cf8e23341833285f911107a1c37b855db256d1321', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}}'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 1, 'DuelStarted', '2086-12-31 08:58:28.43+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "da01bb9d93375706df3a500cf2cdaabb7c39a4d49fbeb48f7e1a6ad0e2478249", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '58c9deec7688b2a47809e0de79655dfc2a373514cd4e20b404f999b1bb0ec1de', '{"notes": {"symmetry": {"digits": [0, 8, 7, 2, 9, 5, 3, 4, 1, 6], "places": [0, 1, 2, 3]}}, "tokens": {"c574ca09a68d3152166827e37853aefcccebd0e00abdb4fb3679c7bd4fc8fa42": "host"}, "openings": {"1": {"salt": "c3ae941e42180f41bfbf71a393127cec", "secret": "5314"}}}'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 2, 'ComputerGuessed', '2086-12-31 08:58:28.43+00', '{"guess": "8729", "round": 1}', '58c9deec7688b2a47809e0de79655dfc2a373514cd4e20b404f999b1bb0ec1de', '687fec4417396c3c2a976d2f765fdff50923dd5c72ac56f263bef4e7515ec2e6', NULL),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 3, 'PlayerAnswered', '2086-12-31 08:58:28.446+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', '687fec4417396c3c2a976d2f765fdff50923dd5c72ac56f263bef4e7515ec2e6', '6aee00e7b9a8578af899da18f7ac127df4c27df661f60b254fb75c3630a8b218', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 4, 'HintsCorrected', '2086-12-31 08:58:28.458+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '6aee00e7b9a8578af899da18f7ac127df4c27df661f60b254fb75c3630a8b218', '3301ab2ae2fd42fd30a42b956c3a48073978d633f03577fe5477d2dc19a03b92', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 5, 'PlayerGuessed', '2086-12-31 08:58:28.469+00', '{"hint": {"correct": 4, "misplaced": 0}, "guess": "5314", "round": 1}', '3301ab2ae2fd42fd30a42b956c3a48073978d633f03577fe5477d2dc19a03b92', 'be79eabfdadbcedb01093c37aaaedc8143f9c77641ab96ae87a8d4a32d55308f', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "fb97c8d968ea81b26a8da607bf0b8a467b3e02e93a15bb119aff1b49a88bf6b8", "events": 2}}'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 6, 'DuelEnded', '2086-12-31 08:58:28.469+00', '{"salt": "c3ae941e42180f41bfbf71a393127cec", "ending": "FOUND", "secret": "5314", "winner": "PLAYER"}', 'be79eabfdadbcedb01093c37aaaedc8143f9c77641ab96ae87a8d4a32d55308f', '177072c3bb202ee2fed7275ea084538afcc354209056bf97b25209d90b23b9b5', NULL),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 1, 'DuelStarted', '2086-12-31 08:58:28.515+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "7e08e74c37aaa0a11d7b849047430bfed309d25254209d56acb0f0e43cde6804", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, 'f6ba2efab72b67f6cb0b96f743ff6c77fcf4b150ebb20f23169bb46db75f203f', '{"notes": {"symmetry": {"digits": [0, 7, 1, 6, 2, 8, 4, 9, 3, 5], "places": [0, 2, 1, 3]}}, "tokens": {"f62bd0201d9492655101e1947cad68ca75ae173a2db3b128a5e3fbeee89b09eb": "host"}, "openings": {"1": {"salt": "7f25dce7f6acfeb94657563658a2c06e", "secret": "5314"}}}'),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 2, 'ComputerGuessed', '2086-12-31 08:58:28.515+00', '{"guess": "7612", "round": 1}', 'f6ba2efab72b67f6cb0b96f743ff6c77fcf4b150ebb20f23169bb46db75f203f', 'd1c1900ad85d6ad9b2ddd93fb6afa1751394e42dcbddc75e383c58d754aecfe6', NULL),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 3, 'PlayerAnswered', '2086-12-31 08:58:28.523+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', 'd1c1900ad85d6ad9b2ddd93fb6afa1751394e42dcbddc75e383c58d754aecfe6', '4748bcc1c4f3d8417960739255fdc3adf484befee83efdaa50e121df4b45a7ea', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 4, 'HintsCorrected', '2086-12-31 08:58:28.53+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '4748bcc1c4f3d8417960739255fdc3adf484befee83efdaa50e121df4b45a7ea', '5080d3498d9c6b7dcaf3c56143db1c9b18778c606435dbf977fc9a6510493681', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('d1133ec0-2fba-4420-a9c1-2e3306427695', 1, 'PairsStarted', '2086-12-31 08:58:28.547+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "995911be735d164c1b1edaacba4c4929e0af5186f9a87f677fb5547751051f35", "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '6510efa919b0f932849774330a1c85868c5230e7a6e554a8f8169197ef25b0e9', '{"tokens": {"35f0aca2ed936bd6ee1fb02c6909d5b9a420219ae2f5caf7c4ae859d09a3fea1": "host"}, "openings": {"1": {"salt": "d29a41323ef2b95960c8252178755766", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('aecfdc5c-e9d1-45ed-8725-9696b97ac115', 1, 'PlayerCreated', '2086-12-31 08:58:28.576+00', '{"name": "Zoë"}', NULL, '6b1e5f505df008b8c40e8fc03440d982f2d4cf5b53d5781974b860f993174c33', '{"command": {"id": "aecfdc5ce9d15ed7259696b97ac1152f2b468d1e79e422c7db470f9a307a59d5", "input": "3d26a5a9e42f1f6fa2c9196127d3c575648fced623822d9eaaa4f0b41536495b", "events": 1}, "metadata": {"keyHash": "1d48a841d52fcefbbc373fc0122145f2b9b88d3cb07f80aded2de46118dd8207", "replacedKeyHash": null}, "tokenSalt": "27465105d925229d7fd584d9f6138ed8"}'),
	('f63aa876-8018-4257-84cf-dd301a6b17b6', 1, 'PlayerCreated', '2086-12-31 08:58:28.584+00', '{"name": "Grace"}', NULL, '3d6057a9f15983fa54e78431297df16fe95100c52267e0575c32e2eaaad97967', '{"command": {"id": "f63aa87680182574cfdd301a6b17b661b58e2c88113c092ce3494f2cf76ef05d", "input": "65ef1ccece94944676ee328a2042584fa7c707b1a6c67555fdd81f3c4ac7ec71", "events": 1}, "metadata": {"keyHash": "5e36cca0e709b61a4d61d518a7e2f2fb8299895249e9ddff4daef72ee959cfe5", "replacedKeyHash": null}, "tokenSalt": "05f232a1293c1d481ba6df4cc4ddbf29"}'),
	('f63aa876-8018-4257-84cf-dd301a6b17b6', 2, 'PlayerRenamed', '2086-12-31 08:58:28.617+00', '{"name": "Grace H."}', '3d6057a9f15983fa54e78431297df16fe95100c52267e0575c32e2eaaad97967', 'f5025ac8ed195e2c21f082099a852313f2b41a4da0d3afd7cf3d1c0fc8c75eb8', NULL),
	('b501d2ad-bad7-44e8-82ed-06354f0c357b', 1, 'PlayerCreated', '2086-12-31 08:58:28.593+00', '{"name": "Alan"}', NULL, 'a57567bb8a503e346a8576ae3c07744a3c9b03e48414346fb5186d5e47307bb5', '{"command": {"id": "b501d2adbad74e82ed06354f0c357bba76668c22044eb48a26cbb8e2848ed0c7", "input": "b3c1d12edaed3c1a91400437885d2e8765922f00b69b6ac90bd3c5e5d93ca079", "events": 1}, "metadata": {"keyHash": "2b0882fd21dd045295e0264c8380d61ce0b86e443bd1287b53be524d2f44f5ad", "replacedKeyHash": null}, "tokenSalt": "5a7382545e577c4ba84ac80f0e1a5a59"}'),
	('f63aa876-8018-4257-84cf-dd301a6b17b6', 3, 'PlayerKeyReplaced', '2086-12-31 08:58:28.628+00', '{}', 'f5025ac8ed195e2c21f082099a852313f2b41a4da0d3afd7cf3d1c0fc8c75eb8', '7462c9bcfb502a558a0e0f55637f7ce3d53131457b51d96dd324bad4e83d58fe', '{"command": {"id": "0f6b557a681159f840f72674c1766bf51c077fca4d34cc3baf9f34114bdf2c57", "input": "763296fb1b1502b4e30bce44bf27cee82794f282277e0ac36f5ee03913dbfdc8", "events": 1}, "metadata": {"keyHash": "270554bc6ef42e2fb747c1f94bd54b3054e6c70c9e5210578cbb3923d1bc9924", "replacedKeyHash": "5e36cca0e709b61a4d61d518a7e2f2fb8299895249e9ddff4daef72ee959cfe5"}, "tokenSalt": "7979ab713ce96d37dd595e1a2b72fbaf"}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 5, 'GuessSubmitted', '2086-12-31 08:58:28.682+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "4658", "number": 3}', '62aa7f251af40bc1f6b0a0ebfeb1c4f120a52a8a952c3594235b997b37520553', '808dd06525d87c405de14de136bf02c0114ee92af930ab572e84dd4bff4cdba0', '{"command": {"id": "b02ecb1983bb806a9c1a905134f1df627c14fb0a0346348d765dae07f147ef70", "input": "308a0904a3fd0a6b7ae62c78d16769c2f0457216c5b77eaec500ed50b143790e", "events": 1}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 6, 'GuessSubmitted', '2086-12-31 08:58:28.698+00', '{"hint": {"correct": 2, "misplaced": 0}, "seat": 1, "guess": "4659", "number": 4}', '808dd06525d87c405de14de136bf02c0114ee92af930ab572e84dd4bff4cdba0', 'dccbcd059ec38a6522ad18456d92fd7809c55578e6accd5ef0d2c8ea78d68a87', '{"command": {"id": "8e34bfebf206a410beef41a4cf39d53d2ff7255472c98b549c44596257236a64", "input": "8ad70b4596d52dbef6eb671056df1f387d4d93c65bc90d35ad6fad25abfd4d5b", "events": 1}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 7, 'GuessSubmitted', '2086-12-31 08:58:28.707+00', '{"hint": {"correct": 2, "misplaced": 1}, "seat": 1, "guess": "4678", "number": 5}', 'dccbcd059ec38a6522ad18456d92fd7809c55578e6accd5ef0d2c8ea78d68a87', '06eef9ff56a32343fc21136b6a1586c58bf17dbcc5c8502a1f550dc1ab52a3f1', '{"command": {"id": "d2ff37935b6b403424032bfcc5e2f6cd66fa6feb9051ec2fc183feff1112f82c", "input": "91dd2232200fe6ebe79eadaa03366d468dc8cb3d80dffcf4b0a34f0f838462bd", "events": 1}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 8, 'GuessSubmitted', '2086-12-31 08:58:28.716+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "4758", "number": 6}', '06eef9ff56a32343fc21136b6a1586c58bf17dbcc5c8502a1f550dc1ab52a3f1', '95202025c07ec145e9dc439a18a54e8ee167917b9e3189c39aee5fce44b06cd2', '{"command": {"id": "9367ec092a92f85b6eda4f24311b90640254f1be111904e19f4c22c6ad1dcee2", "input": "d7bed788bff80a3ab48867d5b126c961acf5b6f5d6cd883b535189364e5f2e36", "events": 3}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 9, 'TurnEnded', '2086-12-31 08:58:28.716+00', '{"salt": "ff1768575f51755f81d9bd3b5afba72f", "seat": 1, "byHost": false, "secret": "4758", "status": "SOLVED", "elapsedMs": 71}', '95202025c07ec145e9dc439a18a54e8ee167917b9e3189c39aee5fce44b06cd2', 'd6e8ccc6de821e7ac9cbea2485f1c526eb1ca3a3bcf8c489bdd4b200b991ed72', NULL),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 10, 'ContestEnded', '2086-12-31 08:58:28.716+00', '{}', 'd6e8ccc6de821e7ac9cbea2485f1c526eb1ca3a3bcf8c489bdd4b200b991ed72', '205aa6a0a4d570b5840a90e92751cbbc499a47fb6412fb8d12b76e185d50627c', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 1, 'TournamentCreated', '2086-12-31 08:58:28.882+00', '{"name": "Class 7b", "turnSeconds": 600}', NULL, 'e62b6f1bb9a14038ee60c30acdbcb6d44d3fd6bd332f2758ab21c944cffc7a30', '{"metadata": {"joinCode": "5DWCFFVA", "organiser": "a829d58e-4cdc-4b1f-8b00-a4aaac15bf32"}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, 'PlayersRegistered', '2086-12-31 08:58:28.645+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "c25c6c9e2db7512bd8b8c3595956dc3d92a1615a43d3a0aee1021c6f060b6111"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '127ee7ea6d4496c93c65259c59c2e0356f69f089ca821e001f9125073a07badd', '{"metadata": {"daily": "2086-12-31", "players": {"1": "aecfdc5c-e9d1-45ed-8725-9696b97ac115"}, "arranged": true}, "openings": {"1": {"salt": "ff1768575f51755f81d9bd3b5afba72f", "secret": "4758"}}}'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 2, 'TurnStarted', '2086-12-31 08:58:28.645+00', '{"seat": 1}', '127ee7ea6d4496c93c65259c59c2e0356f69f089ca821e001f9125073a07badd', 'af7e634d610728341fa3a6b02da2915554a3c9c4aec3bb38543d806218a8ded6', NULL),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, 'PlayersRegistered', '2086-12-31 08:58:28.824+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Alan", "seat": 1, "commitment": "6088146242377eb38ef8397a05fe9f58ff3ccb1717e8f50c161642855e3fc9b6"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'ebf82964c4ee6bafe1e47d8a5cf2ace1bcd23e9a9e9e052f01d9c3c68cdb4246', '{"metadata": {"daily": "2086-12-31", "players": {"1": "b501d2ad-bad7-44e8-82ed-06354f0c357b"}, "arranged": true}, "openings": {"1": {"salt": "e670f266dc3f81e15f7cb4007a456a5d", "secret": "4509"}}}'),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 2, 'TurnStarted', '2086-12-31 08:58:28.824+00', '{"seat": 1}', 'ebf82964c4ee6bafe1e47d8a5cf2ace1bcd23e9a9e9e052f01d9c3c68cdb4246', '7c464f45f09f2a7cbdc1a2ee16f3e21dedf40d58681c3f62b39160346bab9543', NULL),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 3, 'TurnEnded', '2086-12-31 08:58:28.838+00', '{"salt": "e670f266dc3f81e15f7cb4007a456a5d", "seat": 1, "byHost": false, "secret": "4509", "status": "FORFEITED", "elapsedMs": 14}', '7c464f45f09f2a7cbdc1a2ee16f3e21dedf40d58681c3f62b39160346bab9543', '4795c37d6e404cddb031b206bc76e2c04c372b25d185333e56e8ef43be862683', NULL),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 4, 'ContestEnded', '2086-12-31 08:58:28.838+00', '{}', '4795c37d6e404cddb031b206bc76e2c04c372b25d185333e56e8ef43be862683', 'ab3ca70b4cf3370455962817843da2176c5f2a0fccc8e3bb0ac9927a01243b1e', NULL),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 1, 'PlayersRegistered', '2086-12-31 08:58:28.849+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": true, "players": [{"name": "Grace H.", "seat": 1, "commitment": "26c852a2ebb983392236ec676a96806e7c20e0e568b793f6d0ce46c42967e967"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '801b24ae1aa1b52e6429f488fde99fae73d5f4ba06de32752cfb713616a22d30', '{"metadata": {"daily": "2086-12-31", "players": {"1": "f63aa876-8018-4257-84cf-dd301a6b17b6"}, "arranged": true}, "openings": {"1": {"salt": "79e63d62873c54fe47d50977fe9f6ba1", "secret": "8920"}}}'),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 2, 'TurnStarted', '2086-12-31 08:58:28.849+00', '{"seat": 1}', '801b24ae1aa1b52e6429f488fde99fae73d5f4ba06de32752cfb713616a22d30', '39267d70fbeaa349b64e8a558f2d2ce2654d77ce0f2d76848a57cf22e3ab925d', NULL),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 3, 'GuessSubmitted', '2086-12-31 08:58:28.86+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', '39267d70fbeaa349b64e8a558f2d2ce2654d77ce0f2d76848a57cf22e3ab925d', 'ce01282af5e5e22f7418396293533f624bfd7a608171c101c415574a83aeef01', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, 'EntrantJoined', '2086-12-31 08:58:28.916+00', '{"name": "Zoë", "entrant": 1}', 'e62b6f1bb9a14038ee60c30acdbcb6d44d3fd6bd332f2758ab21c944cffc7a30', 'fa0addace1255d3ad29e364c78838a00539c145473b4820452d9f9f4f5cf9ffe', '{"metadata": {"playerId": "aecfdc5c-e9d1-45ed-8725-9696b97ac115"}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 3, 'EntrantJoined', '2086-12-31 08:58:28.937+00', '{"name": "Grace H.", "entrant": 2}', 'fa0addace1255d3ad29e364c78838a00539c145473b4820452d9f9f4f5cf9ffe', 'ae6511becc36b7b28fec6973171e485721524a4beb4873294d22a39c8a6da472', '{"metadata": {"playerId": "f63aa876-8018-4257-84cf-dd301a6b17b6"}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 4, 'EntrantJoined', '2086-12-31 08:58:28.947+00', '{"name": "Alan", "entrant": 3}', 'ae6511becc36b7b28fec6973171e485721524a4beb4873294d22a39c8a6da472', '9a728923e1bc7c2cb640f833f9c277d17de584cc1081b7fc297156599f43c175', '{"metadata": {"playerId": "b501d2ad-bad7-44e8-82ed-06354f0c357b"}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 6, 'GuessSubmitted', '2086-12-31 08:58:29.047+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "2684", "number": 4}', 'c4177589dbfd5d4816e8abac920bc0f86c8bdf24399904a07341d419309a5fdf', 'cda74eba99ccd779c773a88a757b70a7e1582e273009e7c6bdc138ed1d00ba5c', '{"command": {"id": "23526aef14cfe9f79740c3ce269cc5f09fe0d1cc733e8c759aac166948f2a37f", "input": "db48e2877d687735219fc013adcc468a99b789452bcdcf849cdb7e8e7525b434", "events": 1}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 7, 'GuessSubmitted', '2086-12-31 08:58:29.062+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "4506", "number": 5}', 'cda74eba99ccd779c773a88a757b70a7e1582e273009e7c6bdc138ed1d00ba5c', 'd2cdd76a1535a396d0eb10e74a5bd0422f3b4fa43e98367986750615007e5d92', '{"command": {"id": "b564a349ff45628854ddb495c228217e5966d326d22d73a60afdcc39eb6fdb3b", "input": "f27ed81c476fee1e29253fc6315e16d03bc6afbb035101b8b9d6e649239250ff", "events": 1}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 8, 'GuessSubmitted', '2086-12-31 08:58:29.073+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "5146", "number": 6}', 'd2cdd76a1535a396d0eb10e74a5bd0422f3b4fa43e98367986750615007e5d92', '718504023dbd41637e8542278fa9e1d434edb2fc103c80b9b10d905b62d06b2c', '{"command": {"id": "7ac606b96b84bf45b2364305cc67ad264ddb62cae93bfd92f2dae5d8bf0837d6", "input": "1cb1464b3474ce679ea0108debafec8440cb6005470f4886a52fbcba4b7c4593", "events": 1}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 9, 'GuessSubmitted', '2086-12-31 08:58:29.09+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "5346", "number": 7}', '718504023dbd41637e8542278fa9e1d434edb2fc103c80b9b10d905b62d06b2c', 'd6379754591d0101679b9c3704ff6f889ab7b0d51d53d7d24e622d741c89a492', '{"command": {"id": "ff11e23def080c4343050e3ae90bc9650d46117c4a54936a1d52bc16770a2859", "input": "ea5a650ca9f0d2f49716d6aac819a025457290b6469db00042d98eea480d3e1b", "events": 3}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 10, 'TurnEnded', '2086-12-31 08:58:29.09+00', '{"salt": "9fb09b29da049cd935f45504a2099340", "seat": 1, "byHost": false, "secret": "5346", "status": "SOLVED", "elapsedMs": 96}', 'd6379754591d0101679b9c3704ff6f889ab7b0d51d53d7d24e622d741c89a492', 'e697969a4b94dd9a871915d68025e62df40808390d2245b6d8e45b1fd409330f', NULL),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 11, 'ContestEnded', '2086-12-31 08:58:29.09+00', '{}', 'e697969a4b94dd9a871915d68025e62df40808390d2245b6d8e45b1fd409330f', '309d68488442a50153f7d0a104a69c2fc35f67a0f46d927efab7c5ab4ec6e152', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 16, 'EntrantAdmitted', '2086-12-31 08:58:29.302+00', '{"round": 2, "entrant": 1}', '501027c92d0c53fc6d09026a6f9ad0b135af36dfb99a8368f7f666b9230f1709', 'f25ef88725eaa39dc3d6c62f3dfa1455a3e38301a5e723cf95957e95487cbdd1', NULL),
	('274af5f8-0a45-4eb2-8a81-6808c8dc253b', 1, 'PlayersRegistered', '2086-12-31 08:58:29.307+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 600, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Zoë", "seat": 1, "commitment": "783a7e13231476c3db7af15fe1f6bfde80be956ed3967e3d4ec861efa1d7e30d"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '9ca19a371cfeef23a39620bfd68eb86b9d708b136b29fe7b3218ff112d41c21f', '{"metadata": {"round": 2, "partOf": "651cde00-342c-4ab2-bdbb-25fe3767e10c", "entrant": 1, "arranged": true}, "openings": {"1": {"salt": "6000a39990ed56412ae8fff13c228eb7", "secret": "7809"}}}'),
	('274af5f8-0a45-4eb2-8a81-6808c8dc253b', 2, 'TurnStarted', '2086-12-31 08:58:29.307+00', '{"seat": 1}', '9ca19a371cfeef23a39620bfd68eb86b9d708b136b29fe7b3218ff112d41c21f', 'a6b789e4d13be3ee17d2a1bd73b37007856541cf52f7fc0d9b8e136c71951db7', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 17, 'EntryReissued', '2086-12-31 08:58:29.316+00', '{"entrant": 3}', 'f25ef88725eaa39dc3d6c62f3dfa1455a3e38301a5e723cf95957e95487cbdd1', '446de562283f30f46a1af83f434dd93164687b02790c67a1ff1f0939261e3de1', '{"metadata": {"code": "P887GS5Z"}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 4, 'GuessSubmitted', '2086-12-31 08:58:29.021+00', '{"hint": {"correct": 1, "misplaced": 2}, "seat": 1, "guess": "2456", "number": 2}', 'f4b2980f17df687bf6c74f0cf8e23341833285f911107a1c37b855db256d1321', '7388e7b251735c8e945111be007a1a9757780c701100a97fb9b833365dece224', '{"command": {"id": "1270026400cb52e2081230b1474938dec8d9a110268721b8bfac17e26cf80e0c", "input": "6ec727646377e8b2e96cafa67b37be4f68b79ba8859f6e2582722e912be505f5", "events": 1}}'),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 5, 'GuessSubmitted', '2086-12-31 08:58:29.033+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "2547", "number": 3}', '7388e7b251735c8e945111be007a1a9757780c701100a97fb9b833365dece224', 'c4177589dbfd5d4816e8abac920bc0f86c8bdf24399904a07341d419309a5fdf', '{"command": {"id": "e721cc0c698abb6f0a7a761c00bf7ec403ee78bd8568ac394f512bd7d3b02af3", "input": "5238a7d63713a375e7f4400100610e5a0da5b0d41898b3e897b95b1a90ccd026", "events": 1}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 9, 'EntrantAdmitted', '2086-12-31 08:58:29.102+00', '{"round": 1, "entrant": 4}', '62d45473f161f6dd1724456ed8a7351b68c20f28cf44020074f23e4f0566f4b8', '87c965515f2d3cb3aa959a037155b8c96687f8050297bb3f5a3552a1219d86bd', NULL),
	('bf777442-0cf1-47fa-844c-56444aabe869', 1, 'PlayersRegistered', '2086-12-31 08:58:29.104+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 599, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Leaver", "seat": 1, "commitment": "c0cd6252a034f8f2197033b81744512c868f68639dba2dc9422ae0e8e0ef367f"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '965caf72d86c15cbe7162a3fd9aba5c734db0db4bcce4457855f03c83a68756b', '{"metadata": {"round": 1, "partOf": "651cde00-342c-4ab2-bdbb-25fe3767e10c", "entrant": 4, "arranged": true}, "openings": {"1": {"salt": "fe177e646ede745d370fdfa95b75542e", "secret": "8261"}}}'),
	('bf777442-0cf1-47fa-844c-56444aabe869', 2, 'TurnStarted', '2086-12-31 08:58:29.104+00', '{"seat": 1}', '965caf72d86c15cbe7162a3fd9aba5c734db0db4bcce4457855f03c83a68756b', 'a56f3f7fba0b2196cfce83fb87bc2cdb81347ca47c8d8950076db7b3b80f9539', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 10, 'RoundClosed', '2086-12-31 08:58:29.115+00', '{"round": 1, "byOrganiser": true}', '87c965515f2d3cb3aa959a037155b8c96687f8050297bb3f5a3552a1219d86bd', '85ca53e48829722c4ad99e87b2a82b28ad9215ad110b7f847c2acd46ef3324a4', NULL),
	('bf777442-0cf1-47fa-844c-56444aabe869', 3, 'TurnEnded', '2086-12-31 08:58:29.128+00', '{"salt": "fe177e646ede745d370fdfa95b75542e", "seat": 1, "byHost": true, "secret": "8261", "status": "FORFEITED", "elapsedMs": 24}', 'a56f3f7fba0b2196cfce83fb87bc2cdb81347ca47c8d8950076db7b3b80f9539', '137f4edadc724b38b0ea42d0a5b48337e49c318517300e39b4335d7aa9efcb39', NULL),
	('bf777442-0cf1-47fa-844c-56444aabe869', 4, 'ContestEnded', '2086-12-31 08:58:29.128+00', '{}', '137f4edadc724b38b0ea42d0a5b48337e49c318517300e39b4335d7aa9efcb39', '3b99c12202c4351f2fde42c63263b212bf0b32dc6b6bfc061cb35013de4eae9a', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 12, 'EntrantRemoved', '2086-12-31 08:58:29.158+00', '{"entrant": 4}', '5901d6edea796c51ad938293de264263f038bd27d370745921b4c7a3b6c9531c', 'ab4fd66a216a700dd9c5ffd3e08c8d6049e63706ddfdf594c3ff956109ed8f7e', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 13, 'EntryClosed', '2086-12-31 08:58:29.172+00', '{}', 'ab4fd66a216a700dd9c5ffd3e08c8d6049e63706ddfdf594c3ff956109ed8f7e', '86b395cd5dd5d3f7218b3c9e31615241e233779b6d9c02f939f838f5f07beee3', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 15, 'EntrantAdmitted', '2086-12-31 08:58:29.195+00', '{"round": 2, "entrant": 2}', 'b5315614287b8697e05907c37d7e1036cdcd442363d80594209567445d062812', '501027c92d0c53fc6d09026a6f9ad0b135af36dfb99a8368f7f666b9230f1709', NULL),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 1, 'PlayersRegistered', '2086-12-31 08:58:29.199+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": 600, "allowRepeatsInGuess": false}, "league": null, "listed": false, "ranked": false, "players": [{"name": "Grace H.", "seat": 1, "commitment": "70eb00e7ce86ed39373b6cce2e1fff2730cfa915eb49b2f40f37bced74057214"}], "idleSeconds": 86400, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'c44b14996c97fe7dfe53be83514a3f1dcaff2f38a6f1b924a2e4bdc8ad5c8dac', '{"metadata": {"round": 2, "partOf": "651cde00-342c-4ab2-bdbb-25fe3767e10c", "entrant": 2, "arranged": true}, "openings": {"1": {"salt": "29c18cf0764690f893f463a6caeae121", "secret": "9067"}}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 2, 'TurnStarted', '2086-12-31 08:58:29.199+00', '{"seat": 1}', 'c44b14996c97fe7dfe53be83514a3f1dcaff2f38a6f1b924a2e4bdc8ad5c8dac', '8d0df9f8869a5305706fe9d7995cfbe014105649e2d1b0b5eaa76c559397610a', NULL),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 3, 'GuessSubmitted', '2086-12-31 08:58:29.211+00', '{"hint": {"correct": 1, "misplaced": 0}, "seat": 1, "guess": "1023", "number": 1}', '8d0df9f8869a5305706fe9d7995cfbe014105649e2d1b0b5eaa76c559397610a', 'd41f2f86a38a82f3ac6a0482d363d95fc7021d80690e6e628728875df01f6519', '{"command": {"id": "b852dbbaa15ff0f0c2efeb92193126fbd65cdaa00a5d9e3d3c23cf8d1f3c404c", "input": "a9410c1fe311fd6d222d299317e9af291f7d5afee7b20fc50a03f4dec752ed9a", "events": 1}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 4, 'GuessSubmitted', '2086-12-31 08:58:29.227+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1456", "number": 2}', 'd41f2f86a38a82f3ac6a0482d363d95fc7021d80690e6e628728875df01f6519', '256fc83f40d371b00c6885cdd968422f44a07609851bc50693ac15bbb60373d6', '{"command": {"id": "6af50e71407977d0101bf505bab8174f9b4cfd48e5b0d69b1044914c01577290", "input": "e8c83d811f68b86d8094ee48db56be57ca064910e8a1cc29685dc32da002ceb4", "events": 1}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 5, 'GuessSubmitted', '2086-12-31 08:58:29.246+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "4078", "number": 3}', '256fc83f40d371b00c6885cdd968422f44a07609851bc50693ac15bbb60373d6', 'b63b2bf899075ca8336a265213ee3689d878c0ce7ebd3df7486e2d4f7c6de46b', '{"command": {"id": "3c44ea4bdc4590cbc35618897676d270931fa22bf4da9f3853041079ca93eae3", "input": "44c7b0f4fca419351c16dc57f9a2dd9b20438d715c18c05393798f7440daf224", "events": 1}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 6, 'GuessSubmitted', '2086-12-31 08:58:29.262+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "4729", "number": 4}', 'b63b2bf899075ca8336a265213ee3689d878c0ce7ebd3df7486e2d4f7c6de46b', '54ab698f2b5b79ed0c00066e32e33925b0d69461082b8aa436e27a49d63cd8f1', '{"command": {"id": "7a658ac40f5e5a1771c715a6c21876fba958969ec9dc4fa1e92df86995bd8f83", "input": "9929cbb2ab48cbf74f41d2db816db194cac833af638aaf8cdfc49707e19787be", "events": 1}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 7, 'GuessSubmitted', '2086-12-31 08:58:29.275+00', '{"hint": {"correct": 2, "misplaced": 1}, "seat": 1, "guess": "5097", "number": 5}', '54ab698f2b5b79ed0c00066e32e33925b0d69461082b8aa436e27a49d63cd8f1', '8ba41a0e15d9c63ea9a93e9666e21e8bb35f1e179f811048388047108d628539', '{"command": {"id": "9598247d9d2952fe119da2c103b87900e53f6bcfb6d3f93d2a2d7807022e35ca", "input": "5a97551688de1c3e6afc185fba7ffdde9586415fc643ca942fd992f94fb7e17a", "events": 1}}'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 11, 'RoundScored', '2086-12-31 08:58:29.139+00', '{"round": 1, "results": [{"gameId": "1425ca29-538c-4d1d-8fd9-08c32dc4452a", "status": "SOLVED", "entrant": 1, "headHash": "309d68488442a50153f7d0a104a69c2fc35f67a0f46d927efab7c5ab4ec6e152", "elapsedMs": 96, "attemptCount": 7}, {"gameId": "bf777442-0cf1-47fa-844c-56444aabe869", "status": "FORFEITED", "entrant": 4, "headHash": "3b99c12202c4351f2fde42c63263b212bf0b32dc6b6bfc061cb35013de4eae9a", "elapsedMs": 24, "attemptCount": 0}]}', '85ca53e48829722c4ad99e87b2a82b28ad9215ad110b7f847c2acd46ef3324a4', '5901d6edea796c51ad938293de264263f038bd27d370745921b4c7a3b6c9531c', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 14, 'RoundOpened', '2086-12-31 08:58:29.184+00', '{"round": 2, "seconds": 86400}', '86b395cd5dd5d3f7218b3c9e31615241e233779b6d9c02f939f838f5f07beee3', 'b5315614287b8697e05907c37d7e1036cdcd442363d80594209567445d062812', NULL),
	('67d617e6-880a-4511-8ec1-135cab3e2cd9', 1, 'PlayerCreated', '2086-12-31 08:58:29.424+00', '{"name": "New phone"}', NULL, 'a373a4829cf129665f7f73678f4081773cb1a7f58748b0f410e11f63d53af547', '{"command": {"id": "67d617e6880a511ec1135cab3e2cd9318fd80b397e75881db62b3fe3a6cebdfc", "input": "8bd040fa28075f45da80c342530dbff6934b4e8afa7c7987714e1a97ae8e7cc8", "events": 1}, "metadata": {"keyHash": "21ee4383fef9f749612331316ef0e59ff89a1342cb0e9d31c8d0457ed6994678", "replacedKeyHash": null}, "tokenSalt": "d25d30c27fb58190c618b6cbe9bd89d7"}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 8, 'GuessSubmitted', '2086-12-31 08:58:29.287+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "9067", "number": 6}', '8ba41a0e15d9c63ea9a93e9666e21e8bb35f1e179f811048388047108d628539', '96dcad9fa620581743f7ca9c97c415eaed35f59dc3c8a6415f96960fd10b8fa2', '{"command": {"id": "59c9f6ce7ce6cf4084fd2aadc494515b130f89134db1078c75b9d7bea52a2785", "input": "2b2b2699818302aa80f2b09d4c5cb69cd865f3cf9d1181159c85cc9765c3f883", "events": 3}}'),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 9, 'TurnEnded', '2086-12-31 08:58:29.287+00', '{"salt": "29c18cf0764690f893f463a6caeae121", "seat": 1, "byHost": false, "secret": "9067", "status": "SOLVED", "elapsedMs": 88}', '96dcad9fa620581743f7ca9c97c415eaed35f59dc3c8a6415f96960fd10b8fa2', 'ed1624b09a80817519e88c8086b1ba42d26baec21a71a5f8cdd722605f14c15a', NULL),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 10, 'ContestEnded', '2086-12-31 08:58:29.287+00', '{}', 'ed1624b09a80817519e88c8086b1ba42d26baec21a71a5f8cdd722605f14c15a', '5effbddd9c75a0233c5fb102f628d80bab96579dfbde9ddeaac4ee1414f0d505', NULL);
INSERT INTO public.feed VALUES
	(1, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 1, true, 'PlayersRegistered', '809c87b16afc7cf7'),
	(2, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 2, true, 'PlayersRegistered', '36ea55c954b7c752'),
	(3, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 3, true, 'PlayersRegistered', 'fc9c61f680e454ae'),
	(4, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 4, true, 'PlayersRegistered', '2226d7bab06c9333'),
	(5, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 5, true, 'PlayersRegistered', '00f760e1607bf759'),
	(6, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 6, true, 'PlayersRegistered', 'f2b31cd7092be405'),
	(7, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 7, true, 'PlayersRegistered', '4023f75052b64dc5'),
	(8, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 8, true, 'PlayersRegistered', '4ef271cc52933a31'),
	(9, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 9, true, 'PlayersRegistered', '466f1ba95f04419d'),
	(10, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 10, true, 'PlayersRegistered', 'c352647a15947fb4'),
	(11, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 11, true, 'PlayersRegistered', '88791eb9fcffc523'),
	(12, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 12, true, 'PlayersRegistered', '4fbb449db7141728'),
	(13, '665692a4-3476-4b33-8bae-4c9c46d5c17e', 13, true, 'PlayersRegistered', '23c42279ddce69a5'),
	(14, 'f3816f46-72ed-4c96-9ed3-485c8a49ba28', 1, true, 'PlayersRegistered', 'a5a96a0d6842c63b'),
	(15, 'f3816f46-72ed-4c96-9ed3-485c8a49ba28', 2, true, 'PlayersRegistered', '11d030b65c702ab5'),
	(16, 'f3816f46-72ed-4c96-9ed3-485c8a49ba28', 3, true, 'PlayersRegistered', '0d22d76cb2da6618'),
	(17, '078e2b13-9f48-4bd8-8178-26193995bc92', 1, true, 'DuelStarted', '749dc83842598221'),
	(18, '078e2b13-9f48-4bd8-8178-26193995bc92', 2, true, 'DuelStarted', '7d85cf05350305bc'),
	(19, '078e2b13-9f48-4bd8-8178-26193995bc92', 3, true, 'DuelStarted', 'b88625a1eff62e38'),
	(20, '078e2b13-9f48-4bd8-8178-26193995bc92', 4, true, 'DuelStarted', '8e577f0176017332'),
	(21, '078e2b13-9f48-4bd8-8178-26193995bc92', 5, true, 'DuelStarted', '3d3f8eaa5cd563c8'),
	(22, '078e2b13-9f48-4bd8-8178-26193995bc92', 6, true, 'DuelStarted', '2c5a1327458ced72'),
	(23, 'e3ae4ca0-0992-4135-a7a1-500e89507e21', 1, true, 'PairsStarted', '7c4dc76c55d84ecf'),
	(24, 'e3ae4ca0-0992-4135-a7a1-500e89507e21', 2, true, 'PairsStarted', '48ef4a23c2ee6e09'),
	(25, 'e3ae4ca0-0992-4135-a7a1-500e89507e21', 3, true, 'PairsStarted', '8e43c4ac3c01a6db'),
	(26, 'e3ae4ca0-0992-4135-a7a1-500e89507e21', 4, true, 'PairsStarted', '230e040c8f9e59ad'),
	(27, '52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 1, true, 'DuelStarted', '89e63486d49d1d1a'),
	(28, '52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 2, true, 'DuelStarted', 'ba5f711e5c3b5da1'),
	(29, '52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 3, true, 'DuelStarted', '789f3d4d175847a7'),
	(30, '52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 4, true, 'DuelStarted', '6bf16941458b2cce'),
	(31, 'd1133ec0-2fba-4420-a9c1-2e3306427695', 1, true, 'PairsStarted', 'f717f00d1c8954e4'),
	(32, 'd1133ec0-2fba-4420-a9c1-2e3306427695', 2, true, 'PairsStarted', 'c88d2ea47f104089'),
	(33, 'a829d58e-4cdc-4b1f-8b00-a4aaac15bf32', 1, false, 'PlayerCreated', '5ff1738fd1e34f87'),
	(34, 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', 1, false, 'PlayerCreated', 'da16e6666d5312b9'),
	(35, 'f63aa876-8018-4257-84cf-dd301a6b17b6', 1, false, 'PlayerCreated', 'a762c548142d379c'),
	(36, 'b501d2ad-bad7-44e8-82ed-06354f0c357b', 1, false, 'PlayerCreated', '9a5e3d7e94d51b99'),
	(37, 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', 1, false, 'PlayerCreated', '0c00a1f29038a857'),
	(38, 'f63aa876-8018-4257-84cf-dd301a6b17b6', 2, false, 'PlayerCreated', '393e60d6a36a9bde'),
	(39, 'f63aa876-8018-4257-84cf-dd301a6b17b6', 3, false, 'PlayerCreated', '50039b26a23c5fc8'),
	(40, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, true, 'PlayersRegistered', 'a7465b88be20f69e'),
	(41, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 2, true, 'PlayersRegistered', '4deec8610f42bbb1'),
	(42, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 3, true, 'PlayersRegistered', '68eac1084c8bc27a'),
	(43, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 4, true, 'PlayersRegistered', '4730eb7eacb708b5'),
	(44, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 5, true, 'PlayersRegistered', 'ebc8bdb82cc09913'),
	(45, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 6, true, 'PlayersRegistered', '48c30b1f357578c3'),
	(46, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 7, true, 'PlayersRegistered', '0714153404447014'),
	(47, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 8, true, 'PlayersRegistered', 'fa2f5c1690a0a461'),
	(48, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 9, true, 'PlayersRegistered', 'f786e91444299009'),
	(49, '589927c6-3d56-47a7-823d-70ebf2a3bc10', 10, true, 'PlayersRegistered', '832c940d593f2454'),
	(50, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 1, true, 'PlayersRegistered', '746afaefaa671dbb'),
	(51, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 2, true, 'PlayersRegistered', '6c52679d7711e724'),
	(52, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 3, true, 'PlayersRegistered', 'cecd46a3b502a04c'),
	(53, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 4, true, 'PlayersRegistered', '2da5492c84e32fe0'),
	(54, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 5, true, 'PlayersRegistered', 'e28f410f22280f9d'),
	(55, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 6, true, 'PlayersRegistered', '070a39c33d57b7ed'),
	(56, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 7, true, 'PlayersRegistered', '0f96e2e4a5a6f77f'),
	(57, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 8, true, 'PlayersRegistered', '8b262dcf2d7a9ddf'),
	(58, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 9, true, 'PlayersRegistered', 'f40ce53396608d3e'),
	(59, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 10, true, 'PlayersRegistered', 'd093aa02336c1640'),
	(60, '5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, true, 'PlayersRegistered', '9dd75a4216130756'),
	(61, '5d99f6bd-c742-4c99-831b-d9e75f15d94b', 2, true, 'PlayersRegistered', '5adf339d50d86d2e'),
	(62, '5d99f6bd-c742-4c99-831b-d9e75f15d94b', 3, true, 'PlayersRegistered', 'dcd388fe66e33936'),
	(63, '5d99f6bd-c742-4c99-831b-d9e75f15d94b', 4, true, 'PlayersRegistered', '005b9989207963e7'),
	(64, '7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 1, true, 'PlayersRegistered', '667b202adc2caa92'),
	(65, '7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 2, true, 'PlayersRegistered', 'eea55d2f837a0e2a'),
	(66, '7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 3, true, 'PlayersRegistered', '0e91c890f710e78c'),
	(67, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 1, false, 'TournamentCreated', '7b4af9feda15215f'),
	(68, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, false, 'TournamentCreated', '46d40ffe56218b39'),
	(69, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 3, false, 'TournamentCreated', '52db2aea72d732b3'),
	(70, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 4, false, 'TournamentCreated', 'a90395fc137fe130'),
	(71, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 5, false, 'TournamentCreated', '0c58ae4ae6f696bc'),
	(72, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 6, false, 'TournamentCreated', '21b3e009074a2fb0'),
	(73, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 7, false, 'TournamentCreated', 'a704ba2040eb8a77'),
	(74, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 8, false, 'TournamentCreated', '9c887aff099dc4d4'),
	(75, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 1, false, 'PlayersRegistered', '05568b030120e521'),
	(76, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 2, false, 'PlayersRegistered', 'ee0419d7e2fc44d2'),
	(77, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 3, false, 'PlayersRegistered', '19d95a0cee90de06'),
	(78, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 4, false, 'PlayersRegistered', '30894a4c6a1bba4d'),
	(79, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 5, false, 'PlayersRegistered', 'f6faa62d93df6352'),
	(80, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 6, false, 'PlayersRegistered', '3552610a55ac8663'),
	(81, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 7, false, 'PlayersRegistered', 'd89e17343e756b51'),
	(82, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 8, false, 'PlayersRegistered', '4de899159dcd9b8d'),
	(83, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 9, false, 'PlayersRegistered', '151d3206eaa220b4'),
	(84, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 10, false, 'PlayersRegistered', '2a552f014c121a9f'),
	(85, '1425ca29-538c-4d1d-8fd9-08c32dc4452a', 11, false, 'PlayersRegistered', '514d254f87cc36b4'),
	(86, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 9, false, 'TournamentCreated', 'cd9171a39cc7217f'),
	(87, 'bf777442-0cf1-47fa-844c-56444aabe869', 1, false, 'PlayersRegistered', 'bbd3530797e6b74d'),
	(88, 'bf777442-0cf1-47fa-844c-56444aabe869', 2, false, 'PlayersRegistered', '3dd37268c35f55aa'),
	(89, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 10, false, 'TournamentCreated', '27886e8f2516bf76'),
	(90, 'bf777442-0cf1-47fa-844c-56444aabe869', 3, false, 'PlayersRegistered', 'fc8dafd6416795d9'),
	(91, 'bf777442-0cf1-47fa-844c-56444aabe869', 4, false, 'PlayersRegistered', '153ebfca9356ccf0'),
	(92, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 11, false, 'TournamentCreated', '302511e0bfcffe1c'),
	(93, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 12, false, 'TournamentCreated', '2fdf95346f32a402'),
	(94, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 13, false, 'TournamentCreated', '71c2211366270143'),
	(95, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 14, false, 'TournamentCreated', '476341376c31cde2'),
	(96, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 15, false, 'TournamentCreated', 'a1c2cf24b344f80c'),
	(97, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 1, false, 'PlayersRegistered', '656302574913090a'),
	(98, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 2, false, 'PlayersRegistered', '2b614bf167ad409f'),
	(99, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 3, false, 'PlayersRegistered', 'dad868556e934a50'),
	(100, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 4, false, 'PlayersRegistered', '8f199e0ca1a3d517');
INSERT INTO public.feed VALUES
	(101, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 5, false, 'PlayersRegistered', '8bcfd82ffa1bb2aa'),
	(112, 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', 1, false, 'PlayerCreated', '2dcf657adb5c0099'),
	(113, 'c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 10, true, 'PlayersRegistered', 'a2616a0963becbcb'),
	(114, 'a1f7e022-f6c6-464a-af03-96ae0d4c42c8', 1, true, 'PairsStarted', 'f213b856a4376d98'),
	(102, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 6, false, 'PlayersRegistered', 'fa3ce63ab1cbc7e1'),
	(103, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 7, false, 'PlayersRegistered', '1ae5e0fcedeca14a'),
	(104, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 8, false, 'PlayersRegistered', 'c019202cd70954ab'),
	(105, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 9, false, 'PlayersRegistered', 'd553e367127cac03'),
	(106, '15a059bc-7876-4078-8e2b-8a2a1ed52adf', 10, false, 'PlayersRegistered', '6713bf0b494f9fb6'),
	(107, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 16, false, 'TournamentCreated', '04025ae41e887a46'),
	(108, '274af5f8-0a45-4eb2-8a81-6808c8dc253b', 1, false, 'PlayersRegistered', 'a3164013e02a65db'),
	(109, '274af5f8-0a45-4eb2-8a81-6808c8dc253b', 2, false, 'PlayersRegistered', '7c77fdc55668b877'),
	(110, '651cde00-342c-4ab2-bdbb-25fe3767e10c', 17, false, 'TournamentCreated', '490782bd33f5c542'),
	(111, 'a1f7e022-f6c6-464a-af03-96ae0d4c42c8', 1, true, 'PairsStarted', 'cd759754ab4ae63b'),
	(115, '67d617e6-880a-4511-8ec1-135cab3e2cd9', 1, false, 'PlayerCreated', '2a8b1b7d2db0768b');
INSERT INTO public.game_players VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 1, '2752b88686847fa5c86f47b94ce652b7', '2086-12-31 08:58:28.111+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 2, 'e010fd1ce1acc173e3b4835b7635f8d4', '2086-12-31 08:58:28.111+00'),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 3, 'db42328112177c2d6f2f6ca7f33c8e81', '2086-12-31 08:58:28.111+00'),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 1, 'fdee430d40bd57deeac186cd9790033d', '2086-12-31 08:58:28.389+00'),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 1, 'fdee430d40bd57deeac186cd9790033d', '2086-12-31 08:58:28.43+00'),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 1, 'fdee430d40bd57deeac186cd9790033d', '2086-12-31 08:58:28.484+00'),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 1, 'fdee430d40bd57deeac186cd9790033d', '2086-12-31 08:58:28.515+00'),
	('d1133ec0-2fba-4420-a9c1-2e3306427695', 1, 'fdee430d40bd57deeac186cd9790033d', '2086-12-31 08:58:28.547+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, '2752b88686847fa5c86f47b94ce652b7', '2086-12-31 08:58:28.645+00'),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, 'db42328112177c2d6f2f6ca7f33c8e81', '2086-12-31 08:58:28.824+00'),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 1, '63ecb8b97b69bef3a4978592d9d28b2f', '2086-12-31 08:58:28.849+00');
INSERT INTO public.games VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 'CONTEST', 'FINISHED', '5e318f8cf9cbe249', '2086-12-31 08:58:28.111+00', NULL),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 'CONTEST', 'IN_PROGRESS', NULL, '2086-12-31 08:58:28.389+00', NULL),
	('078e2b13-9f48-4bd8-8178-26193995bc92', 'DUEL', 'FINISHED', NULL, '2086-12-31 08:58:28.43+00', NULL),
	('e3ae4ca0-0992-4135-a7a1-500e89507e21', 'PAIRS', 'FINISHED', NULL, '2086-12-31 08:58:28.484+00', NULL),
	('52fa12a0-03bd-4dda-8c61-c2368c8e8a30', 'DUEL', 'IN_PROGRESS', NULL, '2086-12-31 08:58:28.515+00', NULL),
	('d1133ec0-2fba-4420-a9c1-2e3306427695', 'PAIRS', 'IN_PROGRESS', NULL, '2086-12-31 08:58:28.547+00', NULL),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 'CONTEST', 'FINISHED', NULL, '2086-12-31 08:58:28.645+00', NULL),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 'CONTEST', 'FINISHED', NULL, '2086-12-31 08:58:28.824+00', NULL),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 'CONTEST', 'IN_PROGRESS', NULL, '2086-12-31 08:58:28.849+00', NULL);
INSERT INTO public.leaderboard VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 10, 1, '5e318f8cf9cbe249', 'Zoë', 6, 162, '2086-12-31 08:58:28.341+00'),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 9, 1, NULL, 'Zoë', 6, 71, '2086-12-31 08:58:28.716+00');
INSERT INTO public.migrations VALUES
	(1, 1798203600000, 'CreateEventLog1798203600000'),
	(2, 1798203660000, 'CreateReadModels1798203660000'),
	(3, 1798210800000, 'CreateResults1798210800000'),
	(4, 1798239600000, 'AllowErasing1798239600000'),
	(5, 1798282800000, 'CoverResults1798282800000'),
	(6, 1798376400000, 'CreateFeed1798376400000'),
	(7, 1798552800000, 'CreateSigningKeys1798552800000'),
	(8, 1798564800000, 'CreatePlayers1798564800000'),
	(9, 1798585200000, 'CreateTournaments1798585200000');
INSERT INTO public.player_seats VALUES
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', 'CONTEST', 'FINISHED', '2086-12-31 08:58:28.645+00', true, true, 6),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, 'b501d2ad-bad7-44e8-82ed-06354f0c357b', 'CONTEST', 'FINISHED', '2086-12-31 08:58:28.824+00', true, false, 0),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 1, 'f63aa876-8018-4257-84cf-dd301a6b17b6', 'CONTEST', 'IN_PROGRESS', '2086-12-31 08:58:28.849+00', true, NULL, NULL);
INSERT INTO public.players VALUES
	('a829d58e-4cdc-4b1f-8b00-a4aaac15bf32', 'Teacher', '2086-12-31 08:58:28.571+00', 'e7a69b17691522955f474168c886ddefae518f0e40fffa7124a074c4d2d72e7a', NULL),
	('aecfdc5c-e9d1-45ed-8725-9696b97ac115', 'Zoë', '2086-12-31 08:58:28.576+00', '1d48a841d52fcefbbc373fc0122145f2b9b88d3cb07f80aded2de46118dd8207', NULL),
	('b501d2ad-bad7-44e8-82ed-06354f0c357b', 'Alan', '2086-12-31 08:58:28.593+00', '2b0882fd21dd045295e0264c8380d61ce0b86e443bd1287b53be524d2f44f5ad', NULL),
	('f63aa876-8018-4257-84cf-dd301a6b17b6', 'Grace H.', '2086-12-31 08:58:28.584+00', '270554bc6ef42e2fb747c1f94bd54b3054e6c70c9e5210578cbb3923d1bc9924', '5e36cca0e709b61a4d61d518a7e2f2fb8299895249e9ddff4daef72ee959cfe5'),
	('67d617e6-880a-4511-8ec1-135cab3e2cd9', 'New phone', '2086-12-31 08:58:29.424+00', '21ee4383fef9f749612331316ef0e59ff89a1342cb0e9d31c8d0457ed6994678', NULL);
INSERT INTO public.results VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 6),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 2, 'CONTEST', 'e010fd1ce1acc173e3b4835b7635f8d4', false, 0),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 3, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 6),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0);
INSERT INTO public.signing_keys VALUES
	('GLO23NwtLGXW3oZZZj6_2UTCIYg7vundXiWKE5-tzCw', 'WWR_Ir3B8E1PFSSfuC3Biw7fAKT2AwDuVqP7joox2X0', 1),
	('4czOaW82jcSgvMoPTVLVRnJna8VhWA93f2stws2-n28', 'oUfoUfgIa17EMDG9R7SGMycCxqgwoxnUt5b6pU_czI8', 2);
INSERT INTO public.standings VALUES
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 1, 'Zoë', 'SOLVED', 6, 162),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 2, 'Grace', 'FORFEITED', 0, NULL),
	('665692a4-3476-4b33-8bae-4c9c46d5c17e', 3, 'Alan', 'FORFEITED', 0, NULL),
	('f3816f46-72ed-4c96-9ed3-485c8a49ba28', 1, 'Ada', 'PLAYING', 1, NULL),
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 1, 'Zoë', 'SOLVED', 6, 71),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 1, 'Alan', 'FORFEITED', 0, 14),
	('7d5fb5b0-3c17-4d3e-818f-ac9b17692c2e', 1, 'Grace H.', 'PLAYING', 1, NULL),
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', 1, 'Zoë', 'SOLVED', 7, 96),
	('bf777442-0cf1-47fa-844c-56444aabe869', 1, 'Leaver', 'FORFEITED', 0, 24),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', 1, 'Grace H.', 'SOLVED', 6, 88),
	('274af5f8-0a45-4eb2-8a81-6808c8dc253b', 1, 'Zoë', 'PLAYING', 0, NULL);
INSERT INTO public.streak_days VALUES
	('589927c6-3d56-47a7-823d-70ebf2a3bc10', 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', '2086-12-31', true),
	('c2f0b0b6-e6bf-4745-8f0f-5baf2293f80d', 'd1c93ddb-3ffa-4d40-8a45-2185164787ac', '2086-12-31', true),
	('5d99f6bd-c742-4c99-831b-d9e75f15d94b', 'b501d2ad-bad7-44e8-82ed-06354f0c357b', '2086-12-31', false);
INSERT INTO public.tournament_games VALUES
	('1425ca29-538c-4d1d-8fd9-08c32dc4452a', '651cde00-342c-4ab2-bdbb-25fe3767e10c', 1, 1, 11, 'SOLVED', 7, 96),
	('bf777442-0cf1-47fa-844c-56444aabe869', '651cde00-342c-4ab2-bdbb-25fe3767e10c', 1, 4, 4, 'FORFEITED', 0, 24),
	('15a059bc-7876-4078-8e2b-8a2a1ed52adf', '651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, 2, 10, 'SOLVED', 6, 88),
	('274af5f8-0a45-4eb2-8a81-6808c8dc253b', '651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, 1, 2, 'PLAYING', 0, NULL);
INSERT INTO public.tournament_members VALUES
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 0, 'a829d58e-4cdc-4b1f-8b00-a4aaac15bf32', '2086-12-31 08:58:28.882+00', '5DWCFFVA'),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 1, 'aecfdc5c-e9d1-45ed-8725-9696b97ac115', '2086-12-31 08:58:28.916+00', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, 'f63aa876-8018-4257-84cf-dd301a6b17b6', '2086-12-31 08:58:28.937+00', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 4, NULL, '2086-12-31 08:58:28.958+00', NULL),
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 3, 'b501d2ad-bad7-44e8-82ed-06354f0c357b', '2086-12-31 08:58:28.947+00', 'P887GS5Z');
INSERT INTO public.tournaments VALUES
	('651cde00-342c-4ab2-bdbb-25fe3767e10c', 2, '{"name": "Class 7b", "rounds": [{"number": 1, "status": "SCORED", "closesAt": 3692163509115, "openedAt": 3692163508982}, {"number": 2, "status": "OPEN", "closesAt": 3692249909184, "openedAt": 3692163509184}], "status": "IN_PROGRESS", "entryOpen": false, "turnSeconds": 600, "entrantCount": 3}');
SELECT pg_catalog.setval('public.feed_outbox_id_seq', 88, true);
SELECT pg_catalog.setval('public.migrations_id_seq', 9, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.daily_buckets
    ADD CONSTRAINT daily_buckets_pkey PRIMARY KEY (period, wide, start);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.daily_standings
    ADD CONSTRAINT daily_standings_pkey PRIMARY KEY (player_id, period);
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
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT leaderboard_pkey PRIMARY KEY (game_id, version);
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
CREATE INDEX daily_results_by_player ON public.daily_results USING btree (player_id, date);
CREATE INDEX daily_standings_order ON public.daily_standings USING btree (period, sort_key, player_id);
CREATE INDEX deadlines_due ON public.deadlines USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX erasures_by_stream ON public.erasures USING btree (game_id, "position");
CREATE INDEX game_players_by_name ON public.game_players USING btree (name_key, created_at, game_id);
CREATE INDEX games_by_kind ON public.games USING btree (kind, created_at, game_id);
CREATE INDEX games_by_league ON public.games USING btree (league, created_at, game_id) WHERE (league IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, created_at, game_id);
CREATE INDEX games_newest ON public.games USING btree (created_at, game_id);
CREATE INDEX leaderboard_league_order ON public.leaderboard USING btree (league, attempt_count, elapsed_ms, solved_at, game_id, version) WHERE (league IS NOT NULL);
CREATE INDEX leaderboard_order ON public.leaderboard USING btree (attempt_count, elapsed_ms, solved_at, game_id, version);
CREATE INDEX leaderboard_solved_at ON public.leaderboard USING btree (solved_at);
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
