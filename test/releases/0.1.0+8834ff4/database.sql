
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
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 4, 1, 'Zoë', 1, '1023', 1, 1, '2026-12-26 17:36:25.185+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 5, 1, 'Zoë', 2, '1245', 0, 1, '2026-12-26 17:36:25.215+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 6, 1, 'Zoë', 3, '2067', 0, 2, '2026-12-26 17:36:25.23+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 7, 1, 'Zoë', 4, '3628', 1, 1, '2026-12-26 17:36:25.245+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 8, 1, 'Zoë', 5, '4603', 3, 0, '2026-12-26 17:36:25.258+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 9, 1, 'Zoë', 6, '5603', 4, 0, '2026-12-26 17:36:25.273+00'),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 3, 1, 'Ada', 1, '1234', 0, 2, '2026-12-26 17:36:25.366+00');
INSERT INTO public.deadlines VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', NULL),
	('44912c26-d417-40a0-b639-f074f3a4d99b', '2086-12-11 17:36:25.366+00'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', NULL),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', NULL),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', '2086-12-11 17:36:25.488+00'),
	('cc93e3ae-2eca-4b42-8ddb-a6b6c5037365', '2086-12-11 17:36:25.504+00');
INSERT INTO public.events VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 1, 'PlayersRegistered', '2026-12-26 17:36:25.108+00', '{"rules": {"order": "SIMULTANEOUS", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": "5e318f8cf9cbe249", "listed": true, "ranked": true, "players": [{"name": "Zoë", "seat": 1, "commitment": "35665d1228fc345cd95fe766c5ddfd2b8031cfcaddf87024b23c42ce7fa04828"}, {"name": "Grace", "seat": 2, "commitment": "b4aa1f30f6b34e9b78a553b38f1b881cca073a81e4dd50296609f3c9e1f4750b"}], "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "RANDOM"}', NULL, 'cd7e1069b4737308fe9e78891ba5805ee63825269a527d0d7dd23cc0fc0b78f8', '{"tokens": {"0d961f6a4ed77d4c8727c97d1ac5a8948742cbe40ed0826bb2590e139dd26e1b": 2, "ca413bfa6a80576320ef0f04c8692d641a4195d41a91093d0a53ffbff78b9d4c": 1, "cc1a49ad020a3c3872ab19d7a9d38c8d2bacd7873afa4c1cf466be04c5bcc9cb": "host", "d69d3e44b29bd6273fcf7c3aef3644d9c17332deaffa0363b5e7bde4a5f23d98": "invite"}, "openings": {"1": {"salt": "6ac99b6ee1ead7f2b8186f39efd972d1", "secret": "5603"}, "2": {"salt": "c26a6621475e288c0b3a8b13481b0662", "secret": "7394"}}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 2, 'PlayerJoined', '2026-12-26 17:36:25.148+00', '{"name": "Alan", "seat": 3, "commitment": "0176eccd79b64438449fe895810c513d83eca258f6ffa1f7b6b720b39380c83b"}', 'cd7e1069b4737308fe9e78891ba5805ee63825269a527d0d7dd23cc0fc0b78f8', 'c791e4110c00e932cdc9e9096adaa879d5a6225ccc7079f2f39997e7240b0ad9', '{"tokens": {"21e06f967452e247edf54dcbac4a6aced5df472cbd3db0071c630dd8fae641de": 3}, "openings": {"3": {"salt": "45689bfa3ea9f8b926fa16178e1b24ea", "secret": "4860"}}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 3, 'TurnStarted', '2026-12-26 17:36:25.162+00', '{"seat": 1}', 'c791e4110c00e932cdc9e9096adaa879d5a6225ccc7079f2f39997e7240b0ad9', '62b3e02b0e1e287bed428167f0eb47d833c5601c85a8ec19c8699a4fb540dfe6', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "5d0c1197c662a8c0753bd5fabf8df42e0b833dfe6267e1d20194cb429afe9a3a", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 4, 'GuessSubmitted', '2026-12-26 17:36:25.185+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "1023", "number": 1}', '62b3e02b0e1e287bed428167f0eb47d833c5601c85a8ec19c8699a4fb540dfe6', '164890a5cd86ca80a151d38b276bcf68ab0b45d047ada4b87ef803e51299b795', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "c1668c9b77a9865427f66b4c7e036c7446831169ee0a855282b10163a84ea8b7", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 5, 'GuessSubmitted', '2026-12-26 17:36:25.215+00', '{"hint": {"correct": 0, "misplaced": 1}, "seat": 1, "guess": "1245", "number": 2}', '164890a5cd86ca80a151d38b276bcf68ab0b45d047ada4b87ef803e51299b795', 'cfac50e790cf967c22de954bb1951c965c8aa497b23c3c897e914cd0b0df45b2', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "5723a648222d5c9fcdffe4488754d79718c9eb4136364c1b09377d30713583e9", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 6, 'GuessSubmitted', '2026-12-26 17:36:25.23+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "2067", "number": 3}', 'cfac50e790cf967c22de954bb1951c965c8aa497b23c3c897e914cd0b0df45b2', '3b2f26f43f513c3c6099d4fafc1f3712810d8e517ef61420a3451eff5f29a077', '{"command": {"id": "921772f7b5114abb193443551507fc27ed8d1db3c8c4e75c49c8266ba71fd2b5", "input": "8f40654aba427a2aac547ca7be4cfe88fff4ad2ec54fc41926638bb62d45b2e6", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 7, 'GuessSubmitted', '2026-12-26 17:36:25.245+00', '{"hint": {"correct": 1, "misplaced": 1}, "seat": 1, "guess": "3628", "number": 4}', '3b2f26f43f513c3c6099d4fafc1f3712810d8e517ef61420a3451eff5f29a077', '9ea67e129f4c690817459326e140e18b77aee41691089592de08c357aa41aa8f', '{"command": {"id": "f61f75434fc3dec9b8e9e1eb8159fdfed35362772bc1a59781bbb6fdfb22094c", "input": "499b4794b43a9ef0c77b99b1b33fa0b3743dda88537ae2bb1dbc66e94d4d467d", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 8, 'GuessSubmitted', '2026-12-26 17:36:25.258+00', '{"hint": {"correct": 3, "misplaced": 0}, "seat": 1, "guess": "4603", "number": 5}', '9ea67e129f4c690817459326e140e18b77aee41691089592de08c357aa41aa8f', '75b8a68f45ac014f253cad4eb167ef88fc1ed9177ecacdb6b2f60c65d7b96ea2', '{"command": {"id": "d1ac3ab529950ba5a0e73235bd3c654b85df5ad2d9260cc5865c118249209357", "input": "e974f06740f4d3ed3d028a79308c6a942790e48cb81fe0443be2eadf3974577d", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 9, 'GuessSubmitted', '2026-12-26 17:36:25.273+00', '{"hint": {"correct": 4, "misplaced": 0}, "seat": 1, "guess": "5603", "number": 6}', '75b8a68f45ac014f253cad4eb167ef88fc1ed9177ecacdb6b2f60c65d7b96ea2', 'a7a6d0135634f04563070a8bbd2cbe79eb5ecf1726369ed6e51dbb90f7cab9e1', '{"command": {"id": "83cbfd2712ed077a4c276a5c95ee8d647c042044b156659d62b9c23204d8cfb5", "input": "052ea42e9ab70cc3c8eab393a2200e5cd5b7eb34ac34f0862435eb560fa35eb4", "events": 2}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 10, 'TurnEnded', '2026-12-26 17:36:25.273+00', '{"salt": "6ac99b6ee1ead7f2b8186f39efd972d1", "seat": 1, "byHost": false, "secret": "5603", "status": "SOLVED", "elapsedMs": 111}', 'a7a6d0135634f04563070a8bbd2cbe79eb5ecf1726369ed6e51dbb90f7cab9e1', 'b61ac6df4dd367a426a107a25fa5ebd81bf5c9cb0c882ac999c75d077ae2e9f4', NULL),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 11, 'TurnEnded', '2026-12-26 17:36:25.291+00', '{"salt": "c26a6621475e288c0b3a8b13481b0662", "seat": 2, "byHost": true, "secret": "7394", "status": "FORFEITED", "elapsedMs": null}', 'b61ac6df4dd367a426a107a25fa5ebd81bf5c9cb0c882ac999c75d077ae2e9f4', 'ea10f42b57dedc03e0034c251a8fa177b927a75a2bf90341c9ab1ac89bbe510a', '{"command": {"id": "e4eafa91c194f97e1ac9c24e424dc549e68d88dec41f76562400fbcacd4b7e8c", "input": "17a7f4e88ebc53b40d747534c472ca4f5402f87188ddd7c952314d2bf42db4e9", "events": 1}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 12, 'TurnEnded', '2026-12-26 17:36:25.313+00', '{"salt": "45689bfa3ea9f8b926fa16178e1b24ea", "seat": 3, "byHost": true, "secret": "4860", "status": "FORFEITED", "elapsedMs": null}', 'ea10f42b57dedc03e0034c251a8fa177b927a75a2bf90341c9ab1ac89bbe510a', '9eeb25607a296275598fedc2b0b9494ad530754e348b3294a46e3e151a1630f3', '{"command": {"id": "04903caf6fe53fbd33e4f8b0c307ebd3dc2aa7189b5c82ae8a47c70d65e0dff8", "input": "144fdb8bb749854f01295473417fb3f51bcc5f96afcfbe511ae02d340e0b375b", "events": 2}}'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 13, 'ContestEnded', '2026-12-26 17:36:25.313+00', '{}', '9eeb25607a296275598fedc2b0b9494ad530754e348b3294a46e3e151a1630f3', '85b3be0e1ac438d2db240e762239e99d79835e18881480578cd30e396f0ffa15', NULL),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 1, 'PlayersRegistered', '2026-12-26 17:36:25.337+00', '{"rules": {"order": "IN_TURN", "checkMode": false, "maxAttempts": 10, "turnSeconds": null, "allowRepeatsInGuess": false}, "league": null, "listed": true, "ranked": false, "players": [{"name": "Ada", "seat": 1, "commitment": "e9ba6a17e432b7b16fe3d484c8cbab642ce70914c42c53d71ab362276f6c2f52"}], "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '52924523bfcd194a6a1108ff5a65649680cea490634634cf8b814ab95fa34215', '{"tokens": {"106a694b7ceb434f47c2626f5c2992e9bd06cbb69c76e353fee17f442cd83e1f": 1, "25d5072f81046b557ef7cbc552323380cc4fe95169fc68bef4a030e581036e34": "invite", "89b7993a16fc30132f9120d8a0f52ad4673f901b72e6d7a49ea3a8db4ed60e31": "host"}, "openings": {"1": {"salt": "a82df034e92fbcda79825758c4b22125", "secret": "2049"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 2, 'TurnStarted', '2026-12-26 17:36:25.355+00', '{"seat": 1}', '52924523bfcd194a6a1108ff5a65649680cea490634634cf8b814ab95fa34215', '96c87c9347678821745a645886709d2f4bf9e27be3f39a79a0068decf18da40d', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "7e10c5cdbdcc3eece51a1ab4d31b588c5799a1525dd9a7c57b59a5ccd60c7555", "events": 1}}'),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 3, 'GuessSubmitted', '2026-12-26 17:36:25.366+00', '{"hint": {"correct": 0, "misplaced": 2}, "seat": 1, "guess": "1234", "number": 1}', '96c87c9347678821745a645886709d2f4bf9e27be3f39a79a0068decf18da40d', '842285ce5db3cbedcc2d3f12cfb2da99f32f0ae10a191c1529fa7c6ed0d0f889', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "b20a8ae33db0dc0dfd136f23215e2715cd514d59c51a99a1b6d2e7f42f86f66a", "events": 1}}'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 1, 'DuelStarted', '2026-12-26 17:36:25.39+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "d1f5cf690799c6ca472ca73cff47b0ae939d67e39638482dd536109a48592e19", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, '58e4b60faa881b9d87e65ad0008c31cb260014b0472e1f556bcbfecdcb3560b4', '{"notes": {"symmetry": {"digits": [0, 8, 9, 7, 3, 2, 6, 1, 5, 4], "places": [0, 1, 3, 2]}}, "tokens": {"9054b639bc47caa72f0af9dcc935613d9ba9053c949bcf0174ad56ce51af2af7": "host"}, "openings": {"1": {"salt": "8375e86558fb38143abfeb760e260f2a", "secret": "5314"}}}'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 2, 'ComputerGuessed', '2026-12-26 17:36:25.39+00', '{"guess": "8937", "round": 1}', '58e4b60faa881b9d87e65ad0008c31cb260014b0472e1f556bcbfecdcb3560b4', '04f0f25473340141d6426dd71b4f5a367c0db8910fd37acd92f7d99372922b7d', NULL),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 3, 'PlayerAnswered', '2026-12-26 17:36:25.403+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', '04f0f25473340141d6426dd71b4f5a367c0db8910fd37acd92f7d99372922b7d', '56159d62dd5b07e814da6ebc59956597348bad47200693b0b5eea7b258c5ea87', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 4, 'HintsCorrected', '2026-12-26 17:36:25.418+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '56159d62dd5b07e814da6ebc59956597348bad47200693b0b5eea7b258c5ea87', '5b0de9822093518be3237576d107d3c6ca1c4fd27c8b19194059cab20d4c4335', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 5, 'PlayerGuessed', '2026-12-26 17:36:25.43+00', '{"hint": {"correct": 4, "misplaced": 0}, "guess": "5314", "round": 1}', '5b0de9822093518be3237576d107d3c6ca1c4fd27c8b19194059cab20d4c4335', '8d0cb8017c1aa2b91362a87104c5808f88edd044ea5005c23d14faba3478e350', '{"command": {"id": "9b70f293b60080a11ad7a32a8ed5ee15f88e80bc210fa1fe7d1d53b2ef9de9ca", "input": "fb97c8d968ea81b26a8da607bf0b8a467b3e02e93a15bb119aff1b49a88bf6b8", "events": 2}}'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 6, 'DuelEnded', '2026-12-26 17:36:25.43+00', '{"salt": "8375e86558fb38143abfeb760e260f2a", "ending": "FOUND", "secret": "5314", "winner": "PLAYER"}', '8d0cb8017c1aa2b91362a87104c5808f88edd044ea5005c23d14faba3478e350', '53efd3fc42bc4a160797854cdf09d6d9aa34bf21c43ca362f43dee6706a970e1', NULL),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 1, 'PairsStarted', '2026-12-26 17:36:25.441+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "4a29cdf5891130afb6adf93b65b50fc71a7df0c2158b2e02eff84e641529153f", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, 'cb83d501356c1cb6b8e21adef2138631f8d25ee81fa3923c105b24a48a50ca04', '{"tokens": {"6dd48fc72da1cd6588b5affde1d5c55a4642168c08655e98fb4035fdb88793a0": "host"}, "openings": {"1": {"salt": "1ff11b3e0c50bd212d74f5a48b482f0c", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 2, 'CellRevealed', '2026-12-26 17:36:25.452+00', '{"row": 0, "value": 1, "column": 0}', 'cb83d501356c1cb6b8e21adef2138631f8d25ee81fa3923c105b24a48a50ca04', '4a358c5e93b16e1fed6cddd80bc278983f443a72cea6363724b1b660c4861573', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}'),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 3, 'CellRevealed', '2026-12-26 17:36:25.461+00', '{"row": 0, "value": 1, "column": 4}', '4a358c5e93b16e1fed6cddd80bc278983f443a72cea6363724b1b660c4861573', '6af7624baaffa5808f8318dcea7f1d7b1ed0d35c3f10900c87480e315e1cb261', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "50efd7f43a01c9649bd09a5550e35c9ec7a91f4484ea4e70f371c0012fb41db0", "events": 2}}'),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 4, 'PairsEnded', '2026-12-26 17:36:25.461+00', '{"salt": "1ff11b3e0c50bd212d74f5a48b482f0c", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25", "outcome": "WON"}', '6af7624baaffa5808f8318dcea7f1d7b1ed0d35c3f10900c87480e315e1cb261', '0e1da9461682d2ec738384529fcd9758618778320bae3fd077bb090c16c4a37b', NULL),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 1, 'DuelStarted', '2026-12-26 17:36:25.469+00', '{"name": "Ada", "rules": {"level": "PERFECT", "firstToGuess": "COMPUTER", "allowLeadingZero": false}, "listed": true, "ranked": false, "commitment": "e946db939631cf961001464029f489e1c9a41b02c3f8a55c53f844c51040c91a", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "PRESET"}', NULL, 'e0068aa8146e2e4261207dd433701c8157e4f3b61b8a9d215633743cfaf4176d', '{"notes": {"symmetry": {"digits": [0, 6, 8, 1, 2, 9, 5, 7, 4, 3], "places": [0, 1, 3, 2]}}, "tokens": {"b9d9174cb29c35499c34b4c01a36402a9c6a383819f3adb62c2e42951aff4599": "host"}, "openings": {"1": {"salt": "61e1e9168d8bbfa270133959206c3861", "secret": "5314"}}}'),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 2, 'ComputerGuessed', '2026-12-26 17:36:25.469+00', '{"guess": "6821", "round": 1}', 'e0068aa8146e2e4261207dd433701c8157e4f3b61b8a9d215633743cfaf4176d', 'ab6ca3cb03e74d259183832462294d15cfcfb34328fea65c4c230d17e7b0ba6e', NULL),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 3, 'PlayerAnswered', '2026-12-26 17:36:25.478+00', '{"hint": {"correct": 1, "misplaced": 0}, "round": 1}', 'ab6ca3cb03e74d259183832462294d15cfcfb34328fea65c4c230d17e7b0ba6e', '82234b23ae1393e08ffee91bbd3ff0b11b563fc0b9febb6068c3f3b2f2bfd4c7', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "c1376603f6e72cde3254f55aaa9ac2bfab0358de69116d9cd870ba216175668b", "events": 1}}'),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 4, 'HintsCorrected', '2026-12-26 17:36:25.488+00', '{"corrections": [{"hint": {"correct": 1, "misplaced": 1}, "round": 1}]}', '82234b23ae1393e08ffee91bbd3ff0b11b563fc0b9febb6068c3f3b2f2bfd4c7', '36ae607e860a05d6aef1a0cc251966f0e46c40b99f6fe1572604a61b203c2fd2', '{"command": {"id": "ff2f3cfb82e1334f8a590524c68eff979c9042913cd52d935166004e7855d377", "input": "6496b94f0f1a20b8d4696141ce953d9b3304ff9b0c70ebb9fd29ac4a130e8b93", "events": 1}}'),
	('cc93e3ae-2eca-4b42-8ddb-a6b6c5037365', 1, 'PairsStarted', '2026-12-26 17:36:25.495+00', '{"name": "Ada", "rules": {"maxGuesses": 5}, "listed": true, "ranked": false, "commitment": "95b66d7b7e3f492b45fa8f5c596bdd19c3930d73c21baa30a5dcb538917b9961", "idleSeconds": 1892160000, "rulesVersion": 1, "secretSource": "SEEDED"}', NULL, '9e850281eb3a1bc3ef33b002bedcd708315ca3967da02998ca8428b398ec7dbf', '{"tokens": {"a0e6c2f9a530726caaff539aa515dfeacb562df51551b8df107a40d1896e4395": "host"}, "openings": {"1": {"salt": "94c91cec02cdd3695b2ed17a4da6ebca", "secret": "1,7,22,8,1,25,22,11,16,4,2,15,13,20,11,12,1,11,4,17,4,24,10,18,25"}}, "seedHash": "15078bc057fd9d0634bbabee689e8834a22aac9a32d8a173659a77b77b376413"}'),
	('cc93e3ae-2eca-4b42-8ddb-a6b6c5037365', 2, 'CellRevealed', '2026-12-26 17:36:25.504+00', '{"row": 0, "value": 1, "column": 0}', '9e850281eb3a1bc3ef33b002bedcd708315ca3967da02998ca8428b398ec7dbf', '246c0046f402f2c75c7d1045583eaef278393d5e12324a49c3b3fbd79e82c636', '{"command": {"id": "8504e7b7696021678a90ec7b60fb130348676e6668de62616507a3086135293e", "input": "424219bed8c02b45254fdeb604b1d37cfcc7280d1e33d62e376e55862d006865", "events": 1}}');
INSERT INTO public.game_players VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 1, '2752b88686847fa5c86f47b94ce652b7', '2026-12-26 17:36:25.108+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 2, 'e010fd1ce1acc173e3b4835b7635f8d4', '2026-12-26 17:36:25.108+00'),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 3, 'db42328112177c2d6f2f6ca7f33c8e81', '2026-12-26 17:36:25.108+00'),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-26 17:36:25.337+00'),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-26 17:36:25.39+00'),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-26 17:36:25.441+00'),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-26 17:36:25.469+00'),
	('cc93e3ae-2eca-4b42-8ddb-a6b6c5037365', 1, 'fdee430d40bd57deeac186cd9790033d', '2026-12-26 17:36:25.495+00');
INSERT INTO public.games VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 'CONTEST', 'FINISHED', '5e318f8cf9cbe249', '2026-12-26 17:36:25.108+00', 741),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 'CONTEST', 'IN_PROGRESS', NULL, '2026-12-26 17:36:25.337+00', 743),
	('3abd1e4e-f645-402c-a7e7-2cc40f026b74', 'DUEL', 'FINISHED', NULL, '2026-12-26 17:36:25.39+00', 753),
	('f3d3e7ba-d17f-4d36-87b8-a686727edfa0', 'PAIRS', 'FINISHED', NULL, '2026-12-26 17:36:25.441+00', 757),
	('63a710c5-c23f-4d5a-ad93-443a43c52ab8', 'DUEL', 'IN_PROGRESS', NULL, '2026-12-26 17:36:25.469+00', 758),
	('cc93e3ae-2eca-4b42-8ddb-a6b6c5037365', 'PAIRS', 'IN_PROGRESS', NULL, '2026-12-26 17:36:25.495+00', 763);
INSERT INTO public.leaderboard VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 10, 1, '5e318f8cf9cbe249', 'Zoë', 6, 111, '2026-12-26 17:36:25.273+00');
INSERT INTO public.migrations VALUES
	(1, 1798203600000, 'CreateEventLog1798203600000'),
	(2, 1798203660000, 'CreateReadModels1798203660000'),
	(3, 1798210800000, 'CreateResults1798210800000'),
	(4, 1798239600000, 'AllowErasing1798239600000'),
	(5, 1798282800000, 'CoverResults1798282800000');
INSERT INTO public.results VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 1, 'CONTEST', '2752b88686847fa5c86f47b94ce652b7', true, 6),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 2, 'CONTEST', 'e010fd1ce1acc173e3b4835b7635f8d4', false, 0),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 3, 'CONTEST', 'db42328112177c2d6f2f6ca7f33c8e81', false, 0);
INSERT INTO public.standings VALUES
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 1, 'Zoë', 'SOLVED', 6, 111),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 2, 'Grace', 'FORFEITED', 0, NULL),
	('1125ff8b-9eb2-4ac3-bd81-e58a43c6ab3a', 3, 'Alan', 'FORFEITED', 0, NULL),
	('44912c26-d417-40a0-b639-f074f3a4d99b', 1, 'Ada', 'PLAYING', 1, NULL);
SELECT pg_catalog.setval('public.migrations_id_seq', 5, true);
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
CREATE INDEX results_tally ON public.results USING btree (name_key, kind, won, guesses);
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
