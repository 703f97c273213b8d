SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alarms (
    kind text NOT NULL,
    subject text NOT NULL,
    raised_at double precision NOT NULL
);


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.blocked_words (
    folded text NOT NULL,
    word text NOT NULL,
    whole boolean NOT NULL
);


CREATE TABLE public.changes (
    id text NOT NULL,
    at double precision NOT NULL,
    source text NOT NULL,
    text text NOT NULL
);


CREATE TABLE public.counters (
    name text NOT NULL,
    label text NOT NULL,
    minute integer NOT NULL,
    amount bigint NOT NULL
);


CREATE TABLE public.dailies (
    day date NOT NULL,
    fingerprint text NOT NULL,
    code text NOT NULL,
    bbbv integer NOT NULL,
    opening integer NOT NULL,
    grade text NOT NULL,
    tries integer NOT NULL,
    rejections json NOT NULL
);


CREATE TABLE public.entries (
    id bigint NOT NULL,
    mode text NOT NULL,
    week text NOT NULL,
    name text NOT NULL,
    ms integer NOT NULL,
    bbbv integer NOT NULL,
    key_hash text NOT NULL
);


CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;


CREATE TABLE public.heartbeats (
    name text NOT NULL,
    role text NOT NULL,
    started_at double precision NOT NULL,
    seen_at double precision NOT NULL,
    job text
);


CREATE TABLE public.pool (
    id bigint NOT NULL,
    mode text NOT NULL,
    code text NOT NULL,
    document text NOT NULL
);


CREATE SEQUENCE public.pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.pool_id_seq OWNED BY public.pool.id;


CREATE TABLE public.replaced_dailies (
    fingerprint text NOT NULL,
    day date NOT NULL,
    successor_tries integer NOT NULL
);


CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


CREATE TABLE public.spent_tickets (
    signature text NOT NULL,
    expires_at double precision NOT NULL,
    entry_id bigint
);


ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);


ALTER TABLE ONLY public.pool ALTER COLUMN id SET DEFAULT nextval('public.pool_id_seq'::regclass);


INSERT INTO public.alembic_version VALUES ('0003');


INSERT INTO public.blocked_words VALUES ('bad', 'Bäd', false);
INSERT INTO public.blocked_words VALUES ('worse', 'worse', true);


INSERT INTO public.changes VALUES ('2ab2f19823adb0c9', 1798231328.1003, 'command line', 'Replaced the Daily of 2090-02-01 with a new easy board.');
INSERT INTO public.changes VALUES ('583985e1c6bd5107', 1798231334.0693, '127.0.0.1', 'Blocked “Bäd”.');
INSERT INTO public.changes VALUES ('d78fba1c0721646a', 1798231334.0835, '127.0.0.1', 'Blocked “worse” as a whole word.');


INSERT INTO public.counters VALUES ('made', 'daily', 29970522, 58);
INSERT INTO public.counters VALUES ('rechecked', 'daily', 29970522, 8);
INSERT INTO public.counters VALUES ('rechecked', 'pool', 29970522, 13);
INSERT INTO public.counters VALUES ('handed_out', 'beginner-ng', 29970522, 1);
INSERT INTO public.counters VALUES ('made', 'beginner-ng', 29970522, 5);
INSERT INTO public.counters VALUES ('made', 'intermediate-ng', 29970522, 4);
INSERT INTO public.counters VALUES ('made', 'expert-ng', 29970522, 4);
INSERT INTO public.counters VALUES ('made', 'beginner-hard', 29970522, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-hard', 29970522, 4);
INSERT INTO public.counters VALUES ('made', 'expert-hard', 29970522, 4);
INSERT INTO public.counters VALUES ('worker_boards', 'vm', 29970522, 62);
INSERT INTO public.counters VALUES ('worker_jobs', 'vm', 29970522, 15);


INSERT INTO public.dailies VALUES ('2026-11-01', 'a4bdc92ce39e2f4cf814580fbd8ce03e', 'ARAQCQM4AAAChFCIAgBEqYAEIARAwABEGAAAAKCBhQAgQIAgIAAA2565266b', 61, 48, 'pair', 7, '{"unsolved": 5, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-02', 'b36e3b6edb27282f056ebc3b455ca0c9', 'ARAQBgsCSgYCAEgAAgEQBABhAAoBCCQBAJgAEAChIAABoQAgnAAAb9684efb', 80, 33, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-03', 'af6cd76c4102ed67d27132f24b0dc68c', 'ARAQCgtYABQCECGIABUAQAAEABmABDiAgqAChAAAAAQyIKIAAAAAdd2d9182', 79, 33, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-04', '4b982918f490053518b874173143d78c', 'ARAQCgICAJ5ECEgQkABhogIYAABAACACCAASAAAkAIAsAEgQhAAA97c872c4', 71, 35, 'pair', 5, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-05', '714ebcd8098a8925ab37acf9f87a8bbe', 'ARAQCQcCMIBIQIgJEARcACAEBAgIIDEkCAALQAACwAAgBCAAAQAA8f525e6e', 58, 37, 'pair', 17, '{"unsolved": 8, "disagreement": 0, "easy": 5, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-06', '79200d05a8e52b0645b266e863f47025', 'ARAQBAMCACAAEAQAYAAYBCAEgIISMAwACUEhAgwAAjZLAAACBAAAceb18583', 67, 31, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-07', '0cd297c5e0f5791e7f7153ff7b9fd8c1', 'ARAQBwiABQGACAAAAASEABAoCAAEQg6JAsIEAAAISAgEoQkQEQAA6c9a4e68', 66, 40, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-08', 'bca50ec55fdd8f064ef89e1729d519ef', 'ARAQAwkMBQRAFASgABAAYiYCEBBBAIAFCAQBAEiAAKEAQABAwgAA0bfaf98a', 61, 39, 'pair', 14, '{"unsolved": 5, "disagreement": 0, "easy": 4, "opening": 3, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-09', '4cc07c70621b135919e460b7b97612c5', 'ARAQBggBCERIQSUkEgAoFAZAAAIgIgAQwIACEAAQAACAgRBICAAAaf139b74', 71, 22, 'pair', 8, '{"unsolved": 1, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-10', 'c811a4472a0efa9b6a4e26b2a2a02beb', 'ARAQAgYAARAAUAQAQDRYEgACEJAALMEAAAEAAH6AAYqAAggAQAAA64e20ce5', 57, 42, 'pair', 5, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-11', 'd3484299ee2a7c7b27545db90e6c2f50', 'ARAQCQ1IBEkAoAABBCBABRoggAIAgAABAJCBRIAICgAKyACBIAAA85235b14', 73, 64, 'pair', 10, '{"unsolved": 3, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-12', '4abe50e445f64aed76c86a46d21fb546', 'ARAQCwOBBAAADAQgGgAIlISABEIGKBIIAALgAAABIJAAOIAgAAAAe4fe2459', 59, 29, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-13', '3c0f456b71f9ba884fa0009d7e5caadd', 'ARAQDQIVhACAgAEDKAQggBICCQAAQAAIDBCAGIAMCABUAEhwAAAA539f64b7', 58, 21, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-14', '66d6f3a80d127e3551c1e4448bf6bda2', 'ARAQBwwQ2YCAIABhBAAgAExQAAIAECAAAAASgICMWCBEIADYAAAAc47c7cdd', 60, 30, 'pair', 14, '{"unsolved": 9, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-15', '1ce30ca5f9bb38a2e420419d57f218b9', 'ARAQCwgggABAgAAgCJEEhQBSIAIUEAAABQAkxCACIBsAoQAAFAAAda9514b4', 58, 34, 'pair', 10, '{"unsolved": 3, "disagreement": 0, "easy": 5, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-16', '645c018907d74b71a828edd02163f603', 'ARAQDAoAEAEBjAAgABAACYFIUBoAAIAgAaIiCADgBEAJQAAKIQAA977c4556', 58, 43, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-17', '695a31d0a7b1ee8ba6e1a0fbacf60a0a', 'ARAQBwIEAFAiCigAgAkAAAEAlgDwAAgEAAkAAARDDAADDkSAEAAA8429f4e0', 64, 57, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-18', '8d7375bd9c4339a86849d485f526a0ef', 'ARAQCwJECEEAMAAOBABAkkQDAEhAiAARoAAAhUYAAAEwECAAEAAAe2351b06', 81, 24, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-19', '3548305c686951f3d1f1231006fa65f0', 'ARAQDAwASAIAAALAACAQpCABHMIhgAhAAoAiAIEEAqEAjCAQAAAA13f0522c', 60, 33, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-20', 'f0f7396c0d97ed368122ee87461e9786', 'ARAQDQcNJGAAQIACKQAjBAmAAAEEgABAEAQIACJEEAQOBAAEUAAA4752bdf6', 62, 64, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2090-02-01', '264437e3852fa0cd8544da01a25b62fb', 'ARAQCwcAAFAISAYEgCAIBEEYAMGwAACEAIBUgABgIABRigQgAAAAbda3e0ac', 80, 45, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 1}');
INSERT INTO public.dailies VALUES ('2026-11-21', 'ce98293a9163dc408fe2689acc2aeacb', 'ARAQBQ1AkgQCgEgAADIBDFAJACEAQAQAAAEUEYBAAqACEAsgCAAA137703bb', 70, 26, 'pair', 9, '{"unsolved": 2, "disagreement": 0, "easy": 5, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-22', '3dfc78d0432ca186d9e2d339ee113af4', 'ARAQAg0AgAAgAAACQDBAgMBBwACAZZpFAAAIAAkypAABAChIAAAAa450204e', 76, 46, 'pair', 11, '{"unsolved": 4, "disagreement": 0, "easy": 4, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-23', '8eec07943c42f2e510d510e2ecf1bd6a', 'ARAQDQoARmAiA0gFAAEgAAECgBgBgIQASIARBGEACgIAAACUAQAA1872db48', 58, 31, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-24', '647fb9a4a6a42a1e10fb04597f788bf9', 'ARAQBAwAACACABAAgligBsACEBAFICgJQKIIAEEAIMCACMQAAgAA83654713', 75, 17, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-25', '835044495daf8d83fc154dc13d2dbf98', 'ARAQDAezUAAiIAEAAQAQDDgQCCEEhJIQABAEAEoICEQCAAAgAAAA89d984f6', 70, 56, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-26', '207ea7130897a0cb49f7d129ce406e6a', 'ARAQCw0ABEAMBBUKcEgIAAgggAAEAEQgABEAAFBgAAFNCEADRAAA28d36c3b', 59, 32, 'pair', 6, '{"unsolved": 2, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-27', '6b866db0a70eef6808f9483f40dff1cc', 'ARAQBgPiAEABApAAAAyABNAABAAYgIABUICAQAAKigCQBUKAAQAA8b6651ae', 65, 68, 'pair', 8, '{"unsolved": 4, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-28', 'ea58624047fee2f835ec640bebcde9c8', 'ARAQBQwoRAAEAQgAIBABQAAiIYCAAEMKAUhAAIgGQiEQgICBBAAA44c1f49d', 78, 33, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-29', '35a0643298d6c9d1dfbc4f4d887e0efc', 'ARAQDQpAAAAEQAAGEEgA4pCkAIABACgBAUSAIEQGAJmAEYEAAAAAee128d29', 72, 33, 'pair', 10, '{"unsolved": 3, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-30', '4282d4249f164c67a2a0eab177b8a301', 'ARAQCAwAkgRAAEIQEBgIAJCANEABCEEAAShgIgAgAJAEStAAAAAAe48b77bc', 76, 54, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-01', 'c2c061b6c99a6fd90f5a2be087b08794', 'ARAQAwIBAJwAAIIAhABAIMCUAAEAAACBSFIBAEQCIUYQ0CgAQAAAa741b0a0', 73, 31, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-02', '1a5e78c8651578a87c4987a7f8a8e57c', 'ARAQCgsDAABKgkBQAAZAgQCAABAUJBABwgYDBQAACZgEAAAQBAAA8589a6fc', 56, 49, 'pair', 7, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-03', 'ee8c830e1ffa3b699b812fdb0ca5cd6e', 'ARAQAwkAQIAQAAUZEgIAIACHAoQFAGgAAFEIYFCAEACEQEgAgAAA28a856db', 72, 32, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-04', 'cc7bfc51f9ce9c10a995d923c0e1ec5e', 'ARAQAgkYoFAIAAAACAJQAgEwYAAAzBCSAQBABUpUhAAAIAAgBAAA5c1eed58', 67, 51, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-05', 'bed132030437477ce138f6d2df426e3d', 'ARAQDQQAgAwIYJkA8AAEONAAAQgwYQAQAImAAgAAAAAgQEBIEAAAdf216a45', 65, 43, 'pair', 4, '{"unsolved": 0, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-06', '0383f22dc0a186d259f4e0eba1dda7ad', 'ARAQAgiAAAAYQCEAAIABACCRAAcMoABIMCICFAiAgISwEQAgCAAA8d871c41', 71, 58, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-07', 'c34d1282a0fe48f4da27496e73b09284', 'ARAQAgsIWAQAiQRQAAAIIRTAMAAACyAEgAwBACBBAIKCxAAIAAAA867e0bb5', 62, 22, 'pair', 8, '{"unsolved": 2, "disagreement": 0, "easy": 3, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-08', '667d7e25255693191fff06a0327579eb', 'ARAQDAcIMIAAKAAiAYBICApRIFQAADAAAAUQBAQwIGBhAAgRAAAA440d97e2', 77, 21, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-09', '9688b6feed45fdc38bdde09a4341cb0c', 'ARAQCQSECKgABIIAIBAALAACACCIAAAAiABABhoCaBQIQoCAqAAA71149477', 59, 60, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-10', '2c21dccebe3bf0ecb69ebb234de336dc', 'ARAQBQYQAsIwAYABGAAAAIBIaAkJBEQAJyAEAAEEAAAAIgIGgQAA1db5b2aa', 68, 37, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-11', '57ffdebe85257fa761f3eafbe080791b', 'ARAQAwQYiwwgoAAAoCACYABEIkgABASEAAgAAAkhBAQkSIAAQAAA23bc8f86', 79, 66, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-12', '203e5d159cb3a7e4e901b211fa27ab5c', 'ARAQBQgMEkBKBRAAACACEAAIFAAIAgAAwAkBEBAAAQVERIwEYgAAa360e394', 70, 49, 'pair', 11, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-13', '45a6865c687347d060cee019c5ac3308', 'ARAQBQ2AQoWAQAAEcAIAQCBGIGABIBAAAkEiAAACGIQEECFCAAAA9de18216', 63, 42, 'pair', 13, '{"unsolved": 4, "disagreement": 0, "easy": 5, "opening": 0, "bbbv": 3, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-14', 'c970c5d4377062c0855058234cf06aa4', 'ARAQCwYREMAAAAAABIJAJgIQAABCeUoSgBAQiCCAAgAACIAEMgAA85dc7a88', 74, 23, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-15', 'e1b9f55ffb5bf902e20bcced921a99c3', 'ARAQBwsAAAERwghwBQQBYIAEQAEBQAQkQEAAAqgxAQCBAgDAAAAA90be9fdc', 72, 50, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-16', 'fc275cfe048029c11a9dbcde81fa780d', 'ARAQCAqECglIBAANaQAACAAEBDAABAjgAACpAIhKAJAAAACAQgAA1e26e5ed', 68, 40, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-17', '30790969d116387e53a71a94e02bf3f6', 'ARAQBgUYJGAAREQUgAJAQARAEICGAJAgAAQAgAQBBBCgAQiCFAAAda801cfa', 64, 33, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-18', 'f2af7010fa6944fb6f110efe7573d1ec', 'ARAQCwZNAgASJAQAUEEgCgICAEEBAEBoAKCgABBggAARKAMAAAAA735c76fd', 81, 47, 'pair', 19, '{"unsolved": 5, "disagreement": 0, "easy": 7, "opening": 5, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-19', '0c3c2fa9dc0ee11e4a4d776056fc54f1', 'ARAQBA0AAMozKAEEIAEAgAAAAqBUVQAIEAEAIJIAACAhCgQQBAAAfb0a287a', 71, 31, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-20', '1eb88b975474e08d762b82b480497b41', 'ARAQCQaAQAAMAADwEAggEwSEABABGEwIFQAAQhSAQEEIJAgAAAAA7572b868', 63, 27, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-21', '1618c5941e7fdbe986b99dae03465b9b', 'ARAQCwuiwBQAIgAEgMjAcEgACDAgUACA1AACAACCAAARIQEAAAAA3f6d3b73', 55, 44, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-22', 'cfb8b6bdd01e8463a709f8bb4f16b044', 'ARAQCAeAAAIALEgFAACAEAAIFAAJRAAAFOBAKhQAiAAhkICIRAAA81c105c1', 73, 34, 'pair', 6, '{"unsolved": 4, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-23', '1c9be04b4430903d4cbe4d268a5d3f7c', 'ARAQCwKJBAAAJCRoIEAAIAAMQEKAoABQAAgAA3gMAIAEASBQIAAA490284b0', 68, 18, 'pair', 7, '{"unsolved": 2, "disagreement": 0, "easy": 4, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-24', 'e4849a2f18473389f8dc4c574184ffa7', 'ARAQCgkgIDkAAABIKICAMBAAgQDAEMoCAIIQAAAITARAAQgApQAA206a85c0', 72, 12, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-25', '7627c99ed23be36ff6a6890652717cfd', 'ARAQBwMJAQABBACKQQAAgAAEBgAwAKYGGAEAIhoACGIAoIAAGQAA48332bb8', 62, 52, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-26', 'f6f6e53eb4cc61e901234a461ed53011', 'ARAQDQMGAVAEABgARACBASAKQFoAAgCggAgw0ACBAARMgAAAQQAAca6ee6af', 65, 27, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-27', '1ee7a056358e7e432647d67d3be9a6d0', 'ARAQBwQQAEBECAggCIABiABAQCCoAkCBCgBSgQQBAggIKACZAAAA74d6ea45', 73, 38, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');


INSERT INTO public.entries VALUES (1, 'beginner-ng', '2026-W52', 'Zoë 💣', 3900, 13, '37c0780ce30da79c801512cd95866727558dff0f8b7e3dab758a17606b851f50');


INSERT INTO public.heartbeats VALUES ('secret of api@vm:12072', 'secret', 1798231333.863789, 1798231333.863789, 'd2c24722');
INSERT INTO public.heartbeats VALUES ('scheduler', 'scheduler', 1798231335.1016924, 1798231335.1016924, NULL);
INSERT INTO public.heartbeats VALUES ('vm', 'worker', 1798231333.0805855, 1798231335.1616886, 'stock_pool');
INSERT INTO public.heartbeats VALUES ('secret of vm', 'secret', 1798231335.1626146, 1798231335.1626146, 'd2c24722');


INSERT INTO public.pool VALUES (3, 'beginner-ng', 'AQkJAwOUAAAIEAEAATIAAAAA220e4fb6', '{"width":9,"height":9,"mines":10,"rows":["*..*.*...",".........",".........",".*......*",".........","..*......",".........","*..**..*.","........."],"start":{"row":3,"col":3},"bbbv":25,"opening":42,"grade":"pair","code":"AQkJAwOUAAAIEAEAATIAAAAA220e4fb6"}');
INSERT INTO public.pool VALUES (5, 'intermediate-ng', 'ARAQCAMAAQwaQkAAEQEgABAARkEIAAUCAGICAgAkAAgQBGYoAgAAd2268dd9', '{"width":16,"height":16,"mines":40,"rows":["...............*","....**.....**.*.",".*....*..*......","...........*...*",".......*..*.....","...........*....",".........*...**.",".*.....*....*...",".............*.*","......*.........",".**...*.......*.","......*.........","..*..*..........","....*......*....",".....*...**..**.","..*.*.........*."],"start":{"row":8,"col":3},"bbbv":72,"opening":52,"grade":"single","code":"ARAQCAMAAQwaQkAAEQEgABAARkEIAAUCAGICAgAkAAgQBGYoAgAAd2268dd9"}');
INSERT INTO public.pool VALUES (6, 'intermediate-ng', 'ARAQBgUAJgAIKAABCEEAQJCAoUACAUAgJABCAAiIu4IgACAIAAAA17f15443', '{"width":16,"height":16,"mines":40,"rows":["..........*..**.","............*...","..*.*...........",".......*....*...",".*.....*........",".*......*..*....","*.......*.*....*",".*............*.",".......*.*......","..*.......*..*..",".........*....*.","............*...","*...*...*.***.**","*.....*...*.....","..........*.....","....*..........."],"start":{"row":6,"col":5},"bbbv":50,"opening":54,"grade":"single","code":"ARAQBgUAJgAIKAABCEEAQJCAoUACAUAgJABCAAiIu4IgACAIAAAA17f15443"}');
INSERT INTO public.pool VALUES (8, 'expert-ng', 'AR4QBw2BCRZAAAQGYiJQCBAAAiBAIUgCAUAQsCIWAAGgEEGEAIvIADmCASAEQIRQABAmBCAgMEABAMVkKcIhOEgAc88e8bf1', '{"width":30,"height":16,"mines":99,"rows":["*......*....*..*...*.**..*....","...............*.......**..**.","..*...*...*..*.*........*.....",".*..................*...*.....",".*........*....*.*..*.........","*........*.*.........*....*.**","......*...*....*.**...........",".....**.*........*.....*.....*","*....*..........*...*.****..*.","............***..**.....*.....","...*..*..........*...*......*.","...*...*.*...............*....","..*..**......*....*.......*...","....**.....*.............*....","....**...*.*.**..*....*.*..***","....*...*....*..***....*..*..."],"start":{"row":7,"col":13},"bbbv":162,"opening":21,"grade":"pair","code":"AR4QBw2BCRZAAAQGYiJQCBAAAiBAIUgCAUAQsCIWAAGgEEGEAIvIADmCASAEQIRQABAmBCAgMEABAMVkKcIhOEgAc88e8bf1"}');
INSERT INTO public.pool VALUES (9, 'expert-ng', 'AR4QDBgFABAGCK0AACIEMrAJQIWdGAIhQBjCCMQGAhAACIIACQRoCB0AAmJQAIAgxACAABAAALMAJwICApBArQUA833965fa', '{"width":30,"height":16,"mines":99,"rows":[".....*.*...........*.........*","*.....*...*.*.**.*............","......*...*......*....**..*.*.","**........*..*.*......*....*.*","*..***.*...**.........*...*...",".*.*.........**...**....*.....","*...**...*.......**.......*...",".*................*...*.....*.","............*..*.....*...**.*.","......*......***.*............","..*..**...*..*.*............*.","........*.....**...*..........","*..................*..........","..........*.**..**..........*.",".***......*.......*.......*.*.",".*.....*......*.*.**.*.....*.*"],"start":{"row":12,"col":24},"bbbv":167,"opening":53,"grade":"pair","code":"AR4QDBgFABAGCK0AACIEMrAJQIWdGAIhQBjCCMQGAhAACIIACQRoCB0AAmJQAIAgxACAABAAALMAJwICApBArQUA833965fa"}');
INSERT INTO public.pool VALUES (11, '9x9x10-hard', 'AQkJAwWQEAgAFAEAADIAAAAAc32078d7', '{"width":9,"height":9,"mines":10,"rows":["*..*.....","..*......","..*......","........*",".*.......","..*......",".........","...**..*.","........."],"start":{"row":3,"col":5},"bbbv":17,"opening":40,"grade":"deep","code":"AQkJAwWQEAgAFAEAADIAAAAAc32078d7"}');
INSERT INTO public.pool VALUES (12, '9x9x10-hard', 'AQkJBQRQAgIAICECAAMAAAAA867dc1c9', '{"width":9,"height":9,"mines":10,"rows":[".*.*.....",".....*...","....*....",".......*.","......*..","..*......","*........",".......**","........."],"start":{"row":5,"col":4},"bbbv":14,"opening":30,"grade":"deep","code":"AQkJBQRQAgIAICECAAMAAAAA867dc1c9"}');
INSERT INTO public.pool VALUES (14, '16x16x40-hard', 'ARAQBQ0BAQAoAQIAc8JQAAAEgIBpC4AAQQCIAFAAIARAIAgIAQAAb2b20881', '{"width":16,"height":16,"mines":40,"rows":[".......*.......*","..........*.*...",".......*......*.",".........***..**","**....*..*.*....","................",".....*..*.......","*........**.*..*","....*.***.......",".........*.....*","........*...*...",".........*.*....","..........*.....",".....*...*......","..*.........*...","....*..........*"],"start":{"row":5,"col":13},"bbbv":80,"opening":12,"grade":"deep","code":"ARAQBQ0BAQAoAQIAc8JQAAAEgIBpC4AAQQCIAFAAIARAIAgIAQAAb2b20881"}');
INSERT INTO public.pool VALUES (15, '16x16x40-hard', 'ARAQDQoAoDAIACCCASFwAADMAAhAkFCEAQAA4AACDBAACACAlQAA940fa387', '{"width":16,"height":16,"mines":40,"rows":["........*.*.....","..**........*...","..........*.....","*.....*........*","..*....*.***....","................","**..**..........","....*....*......","*..*.....*.*....","*....*.........*","................","***.............","......*.....**..","...*............","....*...........","*.......*..*.*.*"],"start":{"row":13,"col":10},"bbbv":62,"opening":86,"grade":"deep","code":"ARAQDQoAoDAIACCCASFwAADMAAhAkFCEAQAA4AACDBAACACAlQAA940fa387"}');
INSERT INTO public.pool VALUES (17, '30x16x99-hard', 'AR4QBw5ULETJhAIAgIAARAUAJUREIgRABoQCJAELAhZQAoRoAAOAAEAmASDT0AUjRICAABQgeAjACQEwAAAIARAA630719c5', '{"width":30,"height":16,"mines":99,"rows":[".*.*.*....*.**...*...*..**..*.",".**....*........*.........*...","....*................*...*....","...*.*..........*..*.*.*...*..",".*...*....*...*......*...*....",".......**.*....*........*...*.",".*.........*....*.**......*...",".*.**..*.*..........*.*....*..",".**.*.................***.....","...........*........*..**.....","...*..*.....**.*..****.*......","...*.*..*...**.*...*..*.......","*..................*.*....*...","...****.......*...**..........","*..*.......*..**..............","..........*..........*...*...."],"start":{"row":7,"col":14},"bbbv":185,"opening":31,"grade":"deep","code":"AR4QBw5ULETJhAIAgIAARAUAJUREIgRABoQCJAELAhZQAoRoAAOAAEAmASDT0AUjRICAABQgeAjACQEwAAAIARAA630719c5"}');
INSERT INTO public.pool VALUES (18, '30x16x99-hard', 'AR4QBBCBtAEEiA4iIJIowAgAADAwEAKAgkBAAKABAAUqmBGEBANQkSYkAsAAABghkAQAAUiQIKBwEAmIABhqiJAA30f3587e', '{"width":30,"height":16,"mines":99,"rows":["*......**.**.*.........*.....*","..*...*.......***...*...*...*.","....*..*..*...*.*...**........","..*.....................**....","..**.......*..........*.*.....","..*.....*..*.......*..........","....*.*............*..........","...*.*..*.*.*.*..**......*...*","*....*.......*........**.*.*..","..*..*...*..*..**...*..*......","..*.**........................",".**.....*....**..*.........*..","...............*.*..*...*..*..","....*.....*.*......***.......*","........*..**...*.............",".**....**.*.*.*...*...*..*...."],"start":{"row":4,"col":16},"bbbv":170,"opening":39,"grade":"deep","code":"AR4QBBCBtAEEiA4iIJIowAgAADAwEAKAgkBAAKABAAUqmBGEBANQkSYkAsAAABghkAQAAUiQIKBwEAmIABhqiJAA30f3587e"}');
INSERT INTO public.pool VALUES (19, 'beginner-ng', 'AQkJBgQGQAAggQkAAIAEAAAAd10b6cea', '{"width":9,"height":9,"mines":10,"rows":[".....**..","*........","........*",".....*...","...*....*","..*......",".........",".*.......",".....*..."],"start":{"row":6,"col":4},"bbbv":15,"opening":30,"grade":"single","code":"AQkJBgQGQAAggQkAAIAEAAAAd10b6cea"}');
INSERT INTO public.pool VALUES (20, 'beginner-ng', 'AQkJAwMAAQDIAAQDBAwAAAAA618fe650', '{"width":9,"height":9,"mines":10,"rows":[".........","......*..","......**.",".*.......",".........","*........","**.....*.",".....**..","........."],"start":{"row":3,"col":3},"bbbv":12,"opening":54,"grade":"single","code":"AQkJAwMAAQDIAAQDBAwAAAAA618fe650"}');
INSERT INTO public.pool VALUES (21, 'intermediate-ng', 'ARAQBAkDkoAQAASUCBAAAQCQxAQAACGAQAMiIAAAEIRIEAQCSQAA518a3ec6', '{"width":16,"height":16,"mines":40,"rows":["......***..*..*.","*..........*....",".............*..","*..*.*......*...","...*............",".......*........","*..*....**...*..",".....*..........","..........*....*","*........*......","......**..*...*.","..*.............","...........*....","*....*...*..*...","...*.........*..","......*..*..*..*"],"start":{"row":4,"col":9},"bbbv":70,"opening":35,"grade":"single","code":"ARAQBAkDkoAQAASUCBAAAQCQxAQAACGAQAMiIAAAEIRIEAQCSQAA518a3ec6"}');
INSERT INTO public.pool VALUES (22, 'expert-ng', 'AR4QCQQoJwCCASIqEQKEJAgBACyQFARIIDFVIAEEksVREgQBERMAAC1AAAEZGBCJQAggDhBQoQCAgFAIAgAIgAIAf792c48e', '{"width":30,"height":16,"mines":99,"rows":["..*.*.....*..***........*.....","*........*..*...*...*.*.*....*","...*......*.*....*....*..*....","..*..........*..........*.**..","*..*.......*.*.......*...*..*.","....*.......**...*.*.*.*.*..*.","...........*.....*..*..*..*.**","...*.*.*.*...*...*..*......*..",".......*...*...*...*..**......","............*.**.*.*..........","...........*...**..*...**.....",".*....*...*..*.*..........*...","..*.........***....*.....*.*..","..*.*....*........*.......*...",".....*.*........*.........*...","..........*...*.............*."],"start":{"row":9,"col":4},"bbbv":158,"opening":37,"grade":"pair","code":"AR4QCQQoJwCCASIqEQKEJAgBACyQFARIIDFVIAEEksVREgQBERMAAC1AAAEZGBCJQAggDhBQoQCAgFAIAgAIgAIAf792c48e"}');
INSERT INTO public.pool VALUES (23, '9x9x10-hard', 'AQkJAgIgAAERSgAAgKAAAAAA5ea7cd72', '{"width":9,"height":9,"mines":10,"rows":["..*......",".........",".....*...","*...*.*..","*.*......",".........","..*......",".*.*.....","........."],"start":{"row":2,"col":2},"bbbv":17,"opening":9,"grade":"deep","code":"AQkJAgIgAAERSgAAgKAAAAAA5ea7cd72"}');
INSERT INTO public.pool VALUES (24, '16x16x40-hard', 'ARAQCwcOAAFImAAIAZEEFgAEgQCJAgAICGABQAoQABAwQAAIQAAA1d0e2d3c', '{"width":16,"height":16,"mines":40,"rows":["....***.........",".......*.*..*...","*..**...........","....*..........*","*..*...*.....*..","...*.**.........",".....*..*......*","........*...*..*","......*.........","....*.......*...",".**............*",".*..........*.*.","...*............","...*......**....",".*..............","....*....*......"],"start":{"row":11,"col":7},"bbbv":83,"opening":79,"grade":"deep","code":"ARAQCwcOAAFImAAIAZEEFgAEgQCJAgAICGABQAoQABAwQAAIQAAA1d0e2d3c"}');
INSERT INTO public.pool VALUES (25, '30x16x99-hard', 'AR4QAg8AAAIQCEBhGgDAgiCFAgCEVpIBAQASBCVGCEQEAwsFGBAIkQBSAAggAEAUBhAAkBAOgYRGBIEGAAALrysAbb23bb0d', '{"width":30,"height":16,"mines":99,"rows":["......................*....*..","......*....*.......**....*...*","*.*.........**......*.....*...","*.....*....*.*......*.........","*....*...*.*.**.*..*..*.......",".*.......*...........*..*.....",".*....*..*.*.*...**.....*....*","...*.......*........**....*.**",".....*.*...**......*........*.","..*..*...*.........*.*..*.....","........*.....*..............*",".........*.*.......**....*....","........*..*.......*........**","*.*......**....*...*...**.....",".*..*......*.....**...........","..........*.***.*.****..*.*.**"],"start":{"row":2,"col":15},"bbbv":150,"opening":24,"grade":"deep","code":"AR4QAg8AAAIQCEBhGgDAgiCFAgCEVpIBAQASBCVGCEQEAwsFGBAIkQBSAAggAEAUBhAAkBAOgYRGBIEGAAALrysAbb23bb0d"}');


INSERT INTO public.replaced_dailies VALUES ('e3bea7a9031bfbb7812741c0936e18f0', '2090-02-01', 4);


INSERT INTO public.secrets VALUES ('secret', 'qKD8tzny33tW8BZktPMZ5QqoO6Cd4P1MzuRxtUesu98');


INSERT INTO public.spent_tickets VALUES ('b0d93687e2764c0d44b053fc75d928b0', 1798836134.092, 1);


SELECT pg_catalog.setval('public.entries_id_seq', 1, true);


SELECT pg_catalog.setval('public.pool_id_seq', 25, true);


ALTER TABLE ONLY public.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (kind, subject);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.blocked_words
    ADD CONSTRAINT blocked_words_pkey PRIMARY KEY (folded);


ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name, label, minute);


ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.replaced_dailies
    ADD CONSTRAINT replaced_dailies_pkey PRIMARY KEY (fingerprint);


ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.spent_tickets
    ADD CONSTRAINT spent_tickets_pkey PRIMARY KEY (signature);


CREATE INDEX changes_by_time ON public.changes USING btree (at);


CREATE UNIQUE INDEX dailies_never_repeat ON public.dailies USING btree (fingerprint);


CREATE INDEX entries_fastest_first ON public.entries USING btree (mode, week, ms, id);


CREATE INDEX pool_by_mode ON public.pool USING btree (mode, id);


CREATE INDEX spent_tickets_by_expiry ON public.spent_tickets USING btree (expires_at);


