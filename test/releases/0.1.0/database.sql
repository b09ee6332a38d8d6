
SELECT pg_catalog.set_config('search_path', '', false);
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
CREATE TABLE public.deadlines (
    game_id uuid NOT NULL,
    due_at timestamp with time zone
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
    written_by bigint DEFAULT txid_current() NOT NULL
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
CREATE TABLE public.results (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    kind text NOT NULL,
    name_key text NOT NULL,
    won boolean NOT NULL,
    guesses smallint NOT NULL
);
CREATE TABLE public.standings (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    player_name text NOT NULL,
    status text NOT NULL,
    attempt_count smallint NOT NULL,
    elapsed_ms double precision
);
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
INSERT INTO public.attempts VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 4, 1, 'Zoë', 1, '1023', 3, 0, '2026-12-25 23:21:08.51+00'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 5, 1, 'Zoë', 2, '1024', 2, 0, '2026-12-25 23:21:08.539+00'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 6, 1, 'Zoë', 3, '1053', 4, 0, '2026-12-25 23:21:08.558+00'),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 3, 1, 'Ada', 1, '1234', 0, 2, '2026-12-25 23:21:08.649+00');
INSERT INTO public.deadlines VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', NULL),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', '2086-12-10 23:21:08.649+00'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', NULL),
	('338f3f65-ee05-42c0-a481-276627dd1557', NULL),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', '2086-12-10 23:21:08.826+00'),
	('3dc1665e-bd97-4b50-8dc7-c04dae61bde8', '2086-12-10 23:21:08.848+00');
INSERT INTO public.events VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 1, 'PlayersRegistered', '2026-12-25 23:21:08.43+00', '{"rules": {"order": "SIMULTANEOUS", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": "5e318f8cf9cbe249", "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "15762b81c4c123b3a700a947df77d0f8be5d3b1f24e9e9b90ddea0e80150a58a"}, {"name": "Grace", "seat": 2, "commitment": "c5bb5caf5c640ad92573f528e77191c87a9e58599e314f3019d3cb2b5fef4005"}], "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, '2993023b11e14b10bf2166133554368922e3f05d40e367eeb1272cd4e91ce9aa', '{"tokens": {"232cbe7db73a97755ef4d40a095fa4853d01a2b22dc205e181abb1390326b5a6": 2, "682959bb98749843a26f27bfd540d63a9b95b50044fd368d61cd25ee5769ccfe": "invite", "b3df07157e46a0a7fce8cd85fcdb1c7f770d9bf4eaa6c1db0940382bbc5d7b58": 1, "cab9b22f91a3bacb41bfc98db261575308aa5bf66a99a5ee98718bee99da79ec": "host"}, "openings": {"1": {"salt": "3935988c34d8899b402b6bab09d91f84", "secret": "1053"}, "2": {"salt": "c6f18a531e139cf989a9d369e4cdacf8", "secret": "2591"}}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 2, 'PlayerJoined', '2026-12-25 23:21:08.472+00', '{"name": "Alan", "seat": 3, "commitment": "467bf3ef3f09d1cb0fbdba363e90301ecbba7a3240cf4c22cd00b82ff4862b85"}', '2993023b11e14b10bf2166133554368922e3f05d40e367eeb1272cd4e91ce9aa', '9c7450d674904cd968d6d36ec847adba15de1e181c8334513a7140d009747f92', '{"tokens": {"645ec2d592382ca3fbe7a329b82c433e7f2a1fe80df34219a05183dc4a1617fd": 3}, "openings": {"3": {"salt": "2a129b498e7edcc61a068aea369c9bb0", "secret": "8231"}}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 3, 'TurnStarted', '2026-12-25 23:21:08.491+00', '{"seat": 1}', '9c7450d674904cd968d6d36ec847adba15de1e181c8334513a7140d009747f92', '2f1abe94fc8250be7553bf7921f599fee42c158e1d1afa0beabe50e76aa59b09', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "5d0c1197c662a8c0753bd5fabf8df42e0b833dfe6267e1d20194cb429afe9a3a", "events": 1}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 4, 'GuessSubmitted', '2026-12-25 23:21:08.51+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "1023", "number": 1}', '2f1abe94fc8250be7553bf7921f599fee42c158e1d1afa0beabe50e76aa59b09', '2731bce82fcc960b069eb43d2009405b50a20fe9dfea15cd35259abd6892ce5d', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "c1668c9b77a9865427f66b4c7e036c7446831169ee0a855282b10163a84ea8b7", "events": 1}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 5, 'GuessSubmitted', '2026-12-25 23:21:08.539+00', '{"hint": {"correct": 2, "misplaced": 0}, "seat": 1, "guess": "1024", "number": 2}', '2731bce82fcc960b069eb43d2009405b50a20fe9dfea15cd35259abd6892ce5d', 'df22cf37dd26d14d02e2d3c9a4752363725e72a2c010ac8b3023a11dc99bd83e', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "588149a81d10eb847403acd9b6b150cb32af75dc5f17f2a0f1c60e6aa5407f5b", "events": 1}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 6, 'GuessSubmitted', '2026-12-25 23:21:08.558+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "1053", "number": 3}', 'df22cf37dd26d14d02e2d3c9a4752363725e72a2c010ac8b3023a11dc99bd83e', '228b35db266c83f80958166b465a4cf1fa417ed1a5b4e60f90fcf56c2a82ee3d', '{"command": {"id": "921772f7b5114abb193443551507fc27ed8d1db3c8c4e75c49c8266ba71fd2b5", "input": "5b65269f00d5bea206e49954476197fd94fc3da1f60c7ac0ae8c59838ec4f43c", "events": 2}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 7, 'TurnEnded', '2026-12-25 23:21:08.558+00', '{"salt": "3935988c34d8899b402b6bab09d91f84", "seat": 1, "byHost": false, "secret": "1053", "status": "SOLVED", "elapsedMs": 67}', '228b35db266c83f80958166b465a4cf1fa417ed1a5b4e60f90fcf56c2a82ee3d', 'b9e30a46e6c80db6287b79d6c1bd030f836134b3a209b9b90be4a6ddf5761612', NULL),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 8, 'TurnEnded', '2026-12-25 23:21:08.577+00', '{"salt": "c6f18a531e139cf989a9d369e4cdacf8", "seat": 2, "byHost": true, "secret": "2591", "status": "FORFEITED", "elapsedMs": null}', 'b9e30a46e6c80db6287b79d6c1bd030f836134b3a209b9b90be4a6ddf5761612', '309cc75279510ff0dd4fa6005bfb00958a2c5f4e6a98430a2c4a89441a1d493d', '{"command": {"id": "f61f75434fc3dec9b8e9e1eb8159fdfed35362772bc1a59781bbb6fdfb22094c", "input": "17a7f4e88ebc53b40d747534c472ca4f5402f87188ddd7c952314d2bf42db4e9", "events": 1}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 9, 'TurnEnded', '2026-12-25 23:21:08.593+00', '{"salt": "2a129b498e7edcc61a068aea369c9bb0", "seat": 3, "byHost": true, "secret": "8231", "status": "FORFEITED", "elapsedMs": null}', '309cc75279510ff0dd4fa6005bfb00958a2c5f4e6a98430a2c4a89441a1d493d', '0338d1cbd4fef3a53c009d3cddb02550857971690681d892285ee370761008a4', '{"command": {"id": "d1ac3ab529950ba5a0e73235bd3c654b85df5ad2d9260cc5865c118249209357", "input": "144fdb8bb749854f01295473417fb3f51bcc5f96afcfbe511ae02d340e0b375b", "events": 2}}'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 10, 'ContestEnded', '2026-12-25 23:21:08.593+00', '{}', '0338d1cbd4fef3a53c009d3cddb02550857971690681d892285ee370761008a4', '939ffaa01982aba1ac3e2d49c32c8f1667b56af69a710bdcbd0e4913e7711a54', NULL),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 1, 'PlayersRegistered', '2026-12-25 23:21:08.616+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": false, "players": [{"name": "Ada", "seat": 1, "commitment": "b686cde14204830babd8f0f8d4a363b370bcc87cb204345a6e5e3e02cc112035"}], "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '5defc725e9d7962a13926c7e615bc0b4e07626686b67ae2db31198331213ad78', '{"tokens": {"1ec97a37a63f0200d15702b91f703df33ac8823f27341569411a1bf81c7309ff": "host", "3d8d5d6a888effa4721b3c7408bd7c96b57b445a71684607deb2a3bdf586c3c6": "invite", "7f4ea2b05a20a234f5070c8b1ecb6e456d1f4780e264caf5bf10d095534ff193": 1}, "openings": {"1": {"salt": "5d722ef44d95d4fed4285c65a86fe6c2", "secret": "2049"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 2, 'TurnStarted', '2026-12-25 23:21:08.634+00', '{"seat": 1}', '5defc725e9d7962a13926c7e615bc0b4e07626686b67ae2db31198331213ad78', 'b1f71408c192e943739838dead7c166293fbdd51fc3af820a3cb161a8827de7f', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "7e10c5cdbdcc3eece51a1ab4d31b588c5799a1525dd9a7c57b59a5ccd60c7555", "events": 1}}'),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 3, 'GuessSubmitted', '2026-12-25 23:21:08.649+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1234", "number": 1}', 'b1f71408c192e943739838dead7c166293fbdd51fc3af820a3cb161a8827de7f', 'e34cbae8a1d865f61693c9d41ee2e28df44a9a1d46b91f5fb5d69a5c29e4fd30', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "b20a8ae33db0dc0dfd136f23215e2715cd514d59c51a99a1b6d2e7f42f86f66a", "events": 1}}'),
	('3dc1665e-bd97-4b50-8dc7-c04dae61bde8', 2, 'CellRevealed', '2026-12-25 23:21:08.848+00', '{"row": 0, "value": 1, "column": 0}', '4fc13998aa6182de761340fbe56dedb941cff365447feecab512f37702fbb0cf', '7f789196aa156e2ca1bd3412adde8a391ffffb95375a5ee7393a946f37a36441', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 1, 'DuelStarted', '2026-12-25 23:21:08.668+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "92e277664959e9bcb7c8249635340561eb4e713d48a50a1a7f3099e31ebcc494", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '17d37021fa20fba8788139004965d32f4f41f38218b49bd119840d0b554a04ab', '{"notes": {"symmetry": {"digits": [0, 5, 6, 7, 3, 2, 4, 1, 8, 9], "places": [0, 2, 3, 1]}}, "tokens": {"422292723bc7aef32ebe11573418b18ff47ae6971fdebeab3d14010e3e649a2f": "host"}, "openings": {"1": {"salt": "df8cd972345e6729fd920455947aa6f1", "secret": "5314"}}}'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 2, 'ComputerGuessed', '2026-12-25 23:21:08.668+00', '{"guess": "5736", "round": 1}', '17d37021fa20fba8788139004965d32f4f41f38218b49bd119840d0b554a04ab', '739ff33cfd4a35988d3bd8383724e7a5be54f2e6ebd6335879e8e7804f4994ee', NULL),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 3, 'PlayerAnswered', '2026-12-25 23:21:08.687+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', '739ff33cfd4a35988d3bd8383724e7a5be54f2e6ebd6335879e8e7804f4994ee', '645bbfc555563f2115e83c2f65da3b848c9b3e20bf37a17788eb3253f9aa9286', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 4, 'HintsCorrected', '2026-12-25 23:21:08.707+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '645bbfc555563f2115e83c2f65da3b848c9b3e20bf37a17788eb3253f9aa9286', '3d65c53e1c60b216cd6eb438c1b8e1afb9aa9b32fdb64a114891d1f452d039c6', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 5, 'PlayerGuessed', '2026-12-25 23:21:08.722+00', '{"hint": {"correct": 4, "misplaced": 0}, "guess": "5314", "round": 1}', '3d65c53e1c60b216cd6eb438c1b8e1afb9aa9b32fdb64a114891d1f452d039c6', '9986ba73448f824b8def1b215d3d28cc651c05ddd7e447c8de061a520ddd3281', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "fb97c8d968ea81b26a8da607bf0b8a467b3e02e93a15bb119aff1b49a88bf6b8", "events": 2}}'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 6, 'DuelEnded', '2026-12-25 23:21:08.722+00', '{"salt": "df8cd972345e6729fd920455947aa6f1", "ending": "FOUND", "secret": "5314", "winner": "PLAYER"}', '9986ba73448f824b8def1b215d3d28cc651c05ddd7e447c8de061a520ddd3281', 'ffb177ca201d2decbcf032a2523ddc0e4e762091893800b137cd58d6ad328cc9', NULL),
	('338f3f65-ee05-42c0-a481-276627dd1557', 1, 'PairsStarted', '2026-12-25 23:21:08.759+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "85d180a25b430810023ee97140cfa4c7f519203c71cfed4b90ba891d43ef0f3b", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, 'f87e95c77902b17ea3cc4f0dd31d1305dab05c9c74490adfb83476ee63f2af8e', '{"tokens": {"dd56ffa144623fde49be788772151c0640f524a2c64a59c7d666c093a1037657": "host"}, "openings": {"1": {"salt": "e3e8c7b99760b2a9ff28393887836db3", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('338f3f65-ee05-42c0-a481-276627dd1557', 2, 'CellRevealed', '2026-12-25 23:21:08.774+00', '{"row": 0, "value": 1, "column": 0}', 'f87e95c77902b17ea3cc4f0dd31d1305dab05c9c74490adfb83476ee63f2af8e', 'a6fe65f396b6077d736fb1008bc20860a95c0910315b8e637d90eb062b3c4c27', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}'),
	('338f3f65-ee05-42c0-a481-276627dd1557', 3, 'CellRevealed', '2026-12-25 23:21:08.79+00', '{"row": 0, "value": 1, "column": 4}', 'a6fe65f396b6077d736fb1008bc20860a95c0910315b8e637d90eb062b3c4c27', 'ca291abdf2fa14d41ff9b977bc7d101e1b60b3536d03cb6eaaa86665391ad865', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "50efd7f43a01c9649bd09a5550e35c9ec7a91f4484ea4e70f371c0012fb41db0", "events": 2}}'),
	('338f3f65-ee05-42c0-a481-276627dd1557', 4, 'PairsEnded', '2026-12-25 23:21:08.79+00', '{"salt": "e3e8c7b99760b2a9ff28393887836db3", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25", "outcome": "WON"}', 'ca291abdf2fa14d41ff9b977bc7d101e1b60b3536d03cb6eaaa86665391ad865', '4b34cdecc5b4a366e5b02fe3465a3c6edecf354616732dfe6610e1fdd4a9d66d', NULL),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 1, 'DuelStarted', '2026-12-25 23:21:08.801+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "e0ef43974f411583881fc6d1a7298069d83782b8f43f756d5d599ae979d9f047", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '256df9252390e24f7a4123410feb0953fa5418d9f11d5d4479976fca8c820a0a', '{"notes": {"symmetry": {"digits": [0, 3, 7, 2, 1, 4, 6, 8, 5, 9], "places": [0, 1, 2, 3]}}, "tokens": {"0cf0e7676abe7049b10553c37c0946cde82aafc6323cfa29bf140f35afac6a4b": "host"}, "openings": {"1": {"salt": "fef1a1699abf430fecc32e0ed5604367", "secret": "5314"}}}'),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 2, 'ComputerGuessed', '2026-12-25 23:21:08.801+00', '{"guess": "3721", "round": 1}', '256df9252390e24f7a4123410feb0953fa5418d9f11d5d4479976fca8c820a0a', '1831aa174f9ffcd40d2dd1eb5d17aff95b14695bf2831fd0ae87b5bc6633d436', NULL),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 3, 'PlayerAnswered', '2026-12-25 23:21:08.814+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', '1831aa174f9ffcd40d2dd1eb5d17aff95b14695bf2831fd0ae87b5bc6633d436', '574de4135707ba43ea9a9fc6b0e0f96556722f0774e3d5316e46b1d7f39f754b', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 4, 'HintsCorrected', '2026-12-25 23:21:08.826+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '574de4135707ba43ea9a9fc6b0e0f96556722f0774e3d5316e46b1d7f39f754b', 'aaf50eedb12f5c3e4ca34ff163255ee377e2eefdf4988ee3e0bc3a97030224c8', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('3dc1665e-bd97-4b50-8dc7-c04dae61bde8', 1, 'PairsStarted', '2026-12-25 23:21:08.836+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "4b93697e871bca74d9b2f8ff4df6f192201e09ab10f580ef2213025e2a7e16e9", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '4fc13998aa6182de761340fbe56dedb941cff365447feecab512f37702fbb0cf', '{"tokens": {"458be9d7df9df90d0cd2b0211a8790ca48de7d101f66c4a367c2b80012e5287a": "host"}, "openings": {"1": {"salt": "f8b5952a3edf21548a80132d2748494a", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}');
INSERT INTO public.game_players VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 1, '2752b88686847fa5c86f47b94ce652b7', '2026-12-25 23:21:08.43+00'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 2, 'e010fd1ce1acc173e3b4835b7635f8d4', '2026-12-25 23:21:08.43+00'),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 3, 'db42328112177c2d6f2f6ca7f33c8e81', '2026-12-25 23:21:08.43+00'),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-25 23:21:08.616+00'),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-25 23:21:08.668+00'),
	('338f3f65-ee05-42c0-a481-276627dd1557', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-25 23:21:08.759+00'),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-25 23:21:08.801+00'),
	('3dc1665e-bd97-4b50-8dc7-c04dae61bde8', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-25 23:21:08.836+00');
INSERT INTO public.games VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 'CONTEST', 'FINISHED', '5e318f8cf9cbe249', '2026-12-25 23:21:08.43+00', 739),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 'CONTEST', 'IN_PROGRESS', NULL, '2026-12-25 23:21:08.616+00', 741),
	('0f5fd459-d9fc-45f7-9410-d23d42d95f7f', 'DUEL', 'FINISHED', NULL, '2026-12-25 23:21:08.668+00', 753),
	('338f3f65-ee05-42c0-a481-276627dd1557', 'PAIRS', 'FINISHED', NULL, '2026-12-25 23:21:08.759+00', 759),
	('4c77ccc5-194d-4649-8bc0-e40e46f4a506', 'DUEL', 'IN_PROGRESS', NULL, '2026-12-25 23:21:08.801+00', 761),
	('3dc1665e-bd97-4b50-8dc7-c04dae61bde8', 'PAIRS', 'IN_PROGRESS', NULL, '2026-12-25 23:21:08.836+00', 767);
INSERT INTO public.leaderboard VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 7, 1, '5e318f8cf9cbe249', 'Zoë', 3, 67, '2026-12-25 23:21:08.558+00');
INSERT INTO public.migrations VALUES
	(1, 1798203600000, 'CreateEventLog1798203600000'),
	(2, 1798203660000, 'CreateReadModels1798203660000'),
	(3, 1798210800000, 'CreateResults1798210800000'),
	(4, 1798239600000, 'AllowErasing1798239600000');
INSERT INTO public.results VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 3),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 2, 'CONTEST', 'e010fd1ce1acc173e3b4835b7635f8d4', false, 0),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 3, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0);
INSERT INTO public.standings VALUES
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 1, 'Zoë', 'SOLVED', 3, 67),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 2, 'Grace', 'FORFEITED', 0, NULL),
	('4f9f3ee7-f612-4365-b0e1-7c4f3309cea9', 3, 'Alan', 'FORFEITED', 0, NULL),
	('4556d927-ed8f-4733-a55a-1b1ee75c59e6', 1, 'Ada', 'PLAYING', 1, NULL);
SELECT pg_catalog.setval('public.migrations_id_seq', 4, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.game_players
    ADD CONSTRAINT game_players_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.leaderboard
    ADD CONSTRAINT leaderboard_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (game_id, seat);
CREATE INDEX deadlines_due ON public.deadlines USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX game_players_by_name ON public.game_players USING btree (name_key, created_at, game_id);
CREATE INDEX games_by_kind ON public.games USING btree (kind, created_at, game_id);
CREATE INDEX games_by_league ON public.games USING btree (league, created_at, game_id) WHERE (league IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, created_at, game_id);
CREATE INDEX games_newest ON public.games USING btree (created_at, game_id);
CREATE INDEX games_written_by ON public.games USING btree (written_by);
CREATE INDEX leaderboard_league_order ON public.leaderboard USING btree (league, attempt_count, elapsed_ms, solved_at, game_id, version) WHERE (league IS NOT NULL);
CREATE INDEX leaderboard_order ON public.leaderboard USING btree (attempt_count, elapsed_ms, solved_at, game_id, version);
CREATE INDEX leaderboard_solved_at ON public.leaderboard USING btree (solved_at);
CREATE INDEX results_by_name ON public.results USING btree (name_key);
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
