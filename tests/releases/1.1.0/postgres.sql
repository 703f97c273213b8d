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


INSERT INTO public.changes VALUES ('f39281690d454521', 1798279043.3217, 'command line', 'Replaced the Daily of 2090-02-01 with a new medium board.');
INSERT INTO public.changes VALUES ('351d09c4c84ae043', 1798279050.0581, '127.0.0.1', 'Blocked “Bäd”.');
INSERT INTO public.changes VALUES ('f7f38ffac47cbe7d', 1798279050.0685, '127.0.0.1', 'Blocked “worse” as a whole word.');


INSERT INTO public.counters VALUES ('made', 'daily', 29971317, 58);
INSERT INTO public.counters VALUES ('rechecked', 'daily', 29971317, 8);
INSERT INTO public.counters VALUES ('rechecked', 'pool', 29971317, 14);
INSERT INTO public.counters VALUES ('handed_out', 'beginner-ng', 29971317, 1);
INSERT INTO public.counters VALUES ('made', 'beginner-ng', 29971317, 5);
INSERT INTO public.counters VALUES ('made', 'intermediate-ng', 29971317, 4);
INSERT INTO public.counters VALUES ('made', 'expert-ng', 29971317, 4);
INSERT INTO public.counters VALUES ('made', 'beginner-hard', 29971317, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-hard', 29971317, 4);
INSERT INTO public.counters VALUES ('made', 'expert-hard', 29971317, 4);
INSERT INTO public.counters VALUES ('worker_boards', 'vm', 29971317, 62);
INSERT INTO public.counters VALUES ('worker_jobs', 'vm', 29971317, 15);


INSERT INTO public.dailies VALUES ('2026-11-01', '3aa295f3e07e5d23ae33febc236f2cbb', 'ARAQAwOghAYUgggAQAEkNgQgBCQAAAIAgIAECAFCCBAACEgKAQAAd361d1da', 79, 19, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-02', 'dbfe16ff6147165d8bbb0e8fdc185590', 'ARAQCwWEAhMAAQAIAGAIAKAEAIAiCEAGBIACQIIQIRBgIKYADAAAe557a965', 66, 26, 'pair', 9, '{"unsolved": 5, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-03', '46486c74bf1467e19a70a25b42ba926b', 'ARAQCQgEABwASRQQABEGAAhYIABiEAAEAAIEGARBcCCAAABJIAAAf9cb3f8c', 63, 47, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-04', 'b16b29cd2069d08a3e45d703d4fcf38b', 'ARAQCwgKChEAABIIIEIIIgAAEAKSBgCEAAAgIAgAIAAEC6FoMAAA2a8b6fc5', 66, 35, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-05', 'e2dda3601a07bbd0f2b93cfdc2db27a7', 'ARAQCwY6QBBACEBCQRQERCAQgAGAbAAAECAIEA4QIAcQAAAAAAAA02f0f2e7', 66, 32, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-06', '8de8bc86767544f1f8cc3229f082ee3a', 'ARAQDA0EoFBggECgAAIDIABAgAiAiBIIGAJgAIFAAADAAAIaJAAA8ebf18cb', 55, 23, 'pair', 6, '{"unsolved": 4, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-07', '3ace0299f2e83ca56ed49307070bf9ba', 'ARAQCgQRBAAAYCAgKgCCCEAQgEiEIgCAAAApAAIUEUTMAQAAUAAAa99eef2a', 55, 42, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-08', 'acd11cdda98380504ca56bf3c7116ba4', 'ARAQDAOBAgAoQAAAGAAAGAAkEhIEJyEEKDASAJgAAwQCBAAAiAAA2c138835', 68, 44, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-09', 'bd03b807d43e5328e300e30cc526da8e', 'ARAQAwkAmACQIACwAggUgCAbYACAAQEQBYAgUACCgIAQAIAiIAAAf302f382', 57, 44, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-10', '51e6677049ceb5e4c0502ec082aeffe2', 'ARAQCAKICRkAUAAYEQgAAIHAAoBABgKAAEIECIAEAgQFAIEDAQAAc5c4e16b', 52, 57, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-11', '8e82c85358beb9f920d84fd38bbd6fad', 'ARAQDAKHBABwBEAFABgggAFEFAIAQQACiAoAAAICEAgmQAmAAAAA702a04b8', 60, 20, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-12', 'b1b572a9301219ba3c52419b094367cb', 'ARAQCwwBQRkCAAEABIYJCQACBlqAICHBACAAAAKEAQAEBgCAgAAA3cf23192', 58, 65, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-13', 'a388121d972cabcf10db8f8e5c1f25a4', 'ARAQCQiABAIhAAAAICIASGCBVQJECAAMIUAAQhiUAAAAwOAgAAAA7cba1a8b', 67, 25, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-14', 'ce49fbf8d714402455065dc5d69386b5', 'ARAQCw0ABAuBAAAU0MBAooACAABAAxgAEAIASEBTIADAgABADAAAf0974176', 58, 69, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-15', 'f2e2a1a13fccd781393bdb9fc9245c27', 'ARAQCwdCAIAFSEgAAIDAFBGCAAEJQAC0kSAQJAAAEiAEAEAAwAAA2609012e', 70, 51, 'pair', 18, '{"unsolved": 14, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-16', '7bcca1f7b413cdf02e98bd453270bee4', 'ARAQDQQCVIACoDAAcMAKEAAEDkAABGAgAEKgGAEAAIEAIGAgAAAA44415353', 76, 20, 'pair', 10, '{"unsolved": 2, "disagreement": 0, "easy": 6, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-17', 'b045b5f5ef5662b6ecf524d48630c1fd', 'ARAQBAuJAIAICABCAggAAAAAgwgKOECKAAIBaAAAkBQAsRABQQAA378e767c', 79, 45, 'pair', 8, '{"unsolved": 7, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-18', '852514ba251a72d0e9aca1ce16c0d27b', 'ARAQCgRRAQBRgBCogAoDCQIUAAAQAQQAACEAQQQIZIQBAEABCAAA1332fb8e', 65, 40, 'pair', 8, '{"unsolved": 3, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-19', '063e7c6a2d622d41e82263d28ba077e2', 'ARAQCQOSAACaDAAAABgAgENQmAgEBAIBQAIMIEEsCABAAMAAQAAA2068e2de', 72, 52, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-20', 'cd346cd1ba23007ad1d6a59582e10fe8', 'ARAQBQ0AGMAAAIhmCIaBEAEgQAIBIggwQBIAQEhAgIAAQAQACgAA88547ee1', 69, 31, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2090-02-01', 'e5d671f5ff631c55d592fb666313bd6d', 'ARAQCw0AgwUCAgEAwoACYNGJAACIAQBYIAIgAAAMAQABBAgAkgAA1af1a112', 58, 61, 'pair', 21, '{"unsolved": 7, "disagreement": 0, "easy": 10, "opening": 2, "bbbv": 0, "repeat": 1}');
INSERT INTO public.dailies VALUES ('2026-11-21', 'd956028b6f71dfe7a0811651b28f4807', 'ARAQBQcxEIABEAAhAABBKAAIBAEEgAJApAAJUqYAkYAIAAAoAQAAfc990842', 59, 12, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-22', 'b1a98caeb5b41b2295554f1f9271ea8c', 'ARAQDQoAIFAMAgFAAAAYAJAgoUAIkCcCdAJIEAAkAAAAAQKABQAAb20d8f5a', 67, 46, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-23', '4cb11fdfb803d58f1631df023eb0e08f', 'ARAQBQlUAKAQiIAAAhAEIAAKAgOBgFQAAAUEECBiEIQAAQVAQAAA556f3e68', 70, 50, 'pair', 7, '{"unsolved": 5, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-24', 'ec186bcf783e932debfa5b3a1d00e864', 'ARAQBAgAEABAmEAAApAAEASVIACEBAUoCMADABgIgwIAhAAGAgAA9a4f98e2', 62, 67, 'pair', 8, '{"unsolved": 2, "disagreement": 0, "easy": 2, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-25', '289fa7b0604d9f0cd9b8da86172852a5', 'ARAQCAogAEIABDEQwhYqQIQKMgEAAAIAAAkIAQOgAIAkQAAIAAAA4f5385c5', 77, 30, 'pair', 10, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-26', '2962d4f5de1ecc172c94f219914cec58', 'ARAQDAkAFAABANCUAADAQJAAAAABSACYFo1BEg0ACAIAASgAgAAA0e462c2e', 61, 15, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-27', '0932d054248e724e22209c4bcf89bbe7', 'ARAQBAsCAAEAIAAOBIGCKABIASCjJQqAAAAACQCQAEVAAEQRBAAAf5d12d84', 73, 49, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-28', '435fe4c7e72681162faedcfcbdc137c9', 'ARAQDAgAQAAAgDEQgBQJUAkAIApQAiABwLAQQgIQACAMAARIQAAAad8287ad', 68, 37, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-29', '62775abac59fb21af5b55575959f8f5f', 'ARAQBwJAIAgAKACCQIAIAVUAAgEgANAIBIAggQAgRACoAABRRwAAce5ec7da', 77, 49, 'pair', 5, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-30', 'a6fa561bc15a0e5d522b4185eb87922b', 'ARAQCQcJBAAABCkgAQAEAMBKIASaABBACFQhABEABYABAgoAMAAA0e53ae8e', 79, 64, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-01', 'ff0cb9e3d150790cf60f8a3bbececaa8', 'ARAQAwKCoQgYAQCIAAIKgAI6AgANADiAIgAAFAIMgAAASAAEQAAA9acd6188', 66, 18, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-02', '18cf0ed51ff80b6d420c90e3318480cb', 'ARAQBA0gAAQRVDAQEQQgAACAGAsBBAANEIABQJKAIAQlAEBAAAAAfcf7962c', 56, 23, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-03', 'b3b92c48514c510f324d73c0c963b596', 'ARAQAwsiIAAAAQAARAKAIIAAQAAAUCWCYwAAMQYKhBEEjACKAAAA9ac76f78', 57, 46, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-04', '154485277715f4d314491373c86510a7', 'ARAQDANRAAFwgACEAKCAAAAkQCgAQCAEBBgQQIAEIgRCCoUARAAAb638acee', 81, 21, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-05', '1dffd61c51f605e2b1f3739533a5ff7f', 'ARAQDAMAFBhAIACBQCAEAACAGCAABQUUAAAAgRBFMYYRCAAgYQAA068e4374', 54, 12, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-06', 'f54c4443c4fd23fbdaf55064ff422a74', 'ARAQAwIWBAAACBIAgIBAQghohMBAQACAIhSQFBLCAQAAQCEAAAAA41622e5c', 65, 26, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-07', '51c819628b5f7d4007a9affb9fd9faf3', 'ARAQAwQCgBAYAhBAAAEAIlgAQEKAKAACDQAggQAAkFAARxJEEAAA5a169cc0', 65, 21, 'pair', 10, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-08', '2c341b7395d104d596f91995c890e935', 'ARAQBwMgIYAAACwSBAACABQAgADQwqQiARABJoQIACAAAHQAEAAAbd0706dd', 59, 45, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-09', '23e54eddccd545d1ef94b759958469be', 'ARAQBwQVRCQAAAiAABAARAYAJAAoQQgQGAAYgAiaBEAEKBAAIQAAb79942d6', 57, 66, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-10', '4616954851b002d967c28032caba940d', 'ARAQAwsgIA6AwAAAgAgBCABEgBRQRBCKEDwCIAAQQAkCAAABKAAA79eacaf6', 69, 58, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-11', '79b51f6719e350ed2954e55862511fe3', 'ARAQAwQQQAAVAYAAAAAABCDQIEATAYZAqABAIQFEQAMDCEAIgAAAf3c93451', 59, 43, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-12', 'f5cd56b20cb852a6c3ebd4a226bb731c', 'ARAQCQQAgCEEEJAgARUACCBEAsgEQcQggAJAgAAAIQAgABMIJAAA01ea71d3', 59, 59, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-13', '837c59dc27353537a5799ddc4f6b3b4f', 'ARAQCgxAAgAAFiowEIAhIAIhKQQAAxABAACABAAQYGCSQIFAAAAA6f2acc7e', 57, 34, 'pair', 6, '{"unsolved": 2, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-14', '56de5493c20ea37f43858e6a65a22061', 'ARAQAgqCCAgBAQYFAAGADREBACSIBCMUgAAkIAkAAAUCACEAgAAAf2e95146', 78, 25, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-15', '002abec21b4b354646441ddf85efc72d', 'ARAQAgsARAAFRAAAQQIgwBCAAAIDIggCAAAhAjRSAkAyEAiIAQAAfae31e1a', 63, 29, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-16', '7cb37dae90c3eb7bed530027a40884b1', 'ARAQBgcAAQDCABACgImCCFoAYgBAwKBEACCUAgAJEAAAAiAmAAAA316c272a', 67, 68, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-17', '48b52d5780e67d371d6c28144e7c2a3f', 'ARAQCgtQGoAAABCCDAMgABJAgAGAAABIgUgCgICgKQABAokACAAAf2efbb23', 68, 37, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-18', '3947275e96fdc5a89d9deba35140bed6', 'ARAQBAKAQEEUABABAIESBQkCJAAEsDQAgACAAAqCAggAwAQBgQAAdbe055a5', 60, 43, 'pair', 10, '{"unsolved": 3, "disagreement": 0, "easy": 6, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-19', '475e6abb237b246bdffd499377c3e7e8', 'ARAQCAIAwQUAZAAACAghAAQYEg0AiASCGABAEAAEAUWEICAASAAA860f6f05', 59, 12, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-20', 'cb336be504655acf522c61b0aa182ba4', 'ARAQCwQASBUgAABKACAoBAYFQAAgBiSAAEAKAABDBJEgIAYAQgAA6e4d45ef', 77, 67, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-21', 'c9535f65b1cd7a33e75912611a1f4195', 'ARAQAgkWhAAAYAgSAgSAgIBAZCQIkamAIDABECAFAAAAGAAAAAAA5de3a078', 71, 32, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-22', '5e181982196accea5c53a87b969c20dc', 'ARAQBwQIRABEEYAlBCBQQAAAIIFGIBADAICoBhAQAABAAMACiAAAa6503bd0', 61, 43, 'pair', 25, '{"unsolved": 13, "disagreement": 0, "easy": 6, "opening": 5, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-23', 'b7d3215dcd8f0f405deb9273160bfb07', 'ARAQDQ0ABAIAAFiJCRBFwAAQEAwAAIICRBgggQAQEAAAA5EgUAAA2d0ef42a', 68, 24, 'pair', 9, '{"unsolved": 4, "disagreement": 0, "easy": 4, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-24', 'fd5e8c6f247cfde00562286c6337d94b', 'ARAQAgsAgAgE0gAlBiEIAAAIGAQAFARAAyIQhokJASAACAAACAAAa5e96246', 58, 59, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-25', '555fcc76e7675d4b7ffafaf049795279', 'ARAQBgVAIhIBBAgAAGBIAARAChAiEAAgAJCIKQEQgQICAFSAQgAA166b203d', 65, 65, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-26', '1692e85fd9cd0a6b9fc483c7e255933d', 'ARAQBAoEAAAakBARAjICAAJAASAIBAAgkAKAAgiIASoCkBUAAQAA21ee474c', 64, 65, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-27', '62868bcc73451cdf0411e76ad3865fa7', 'ARAQBgMEDBAGCAgACAgogYRAAIEQhABCAQhAAgOQAtAAAAAWQAAA49b2afc5', 52, 21, 'pair', 9, '{"unsolved": 5, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');


INSERT INTO public.entries VALUES (1, 'beginner-ng', '2026-W52', 'Zoë 💣', 3900, 16, '2c7ccba4b68fcefaeaa331c978d57169cd6eed522f379f7662a4469f4e5a74a2');


INSERT INTO public.heartbeats VALUES ('secret of api@vm:3953', 'secret', 1798279049.66288, 1798279049.66288, '6ff34ba7');
INSERT INTO public.heartbeats VALUES ('scheduler', 'scheduler', 1798279050.9424086, 1798279050.9424086, NULL);
INSERT INTO public.heartbeats VALUES ('vm', 'worker', 1798279048.7272062, 1798279051.023341, 'stock_pool');
INSERT INTO public.heartbeats VALUES ('secret of vm', 'secret', 1798279051.0255811, 1798279051.0255811, '6ff34ba7');


INSERT INTO public.pool VALUES (3, 'beginner-ng', 'AQkJBAQcIJAEAAQAJAAAAAAA1234a19a', '{"width":9,"height":9,"mines":10,"rows":["...***...",".*.....*.",".*.......","..*......",".........","*........","....*..*.",".........","........."],"start":{"row":4,"col":4},"bbbv":19,"opening":28,"grade":"single","code":"AQkJBAQcIJAEAAQAJAAAAAAA1234a19a"}');
INSERT INTO public.pool VALUES (5, 'intermediate-ng', 'ARAQCQ0HGgEgAAOoCACJRAAIAQCCABAQIFBhAQEIEBBAASACAAAA62e1b00b', '{"width":16,"height":16,"mines":40,"rows":[".....***...**.*.",".......*..*.....","..............**","*.*.*.......*...","........*...*..*",".*...*..........","....*..........*","........*.....*.","...........*....","...*......*.....",".*.*.....**....*",".......*.......*","....*......*....","...*.....*......",".......*..*.....","......*........."],"start":{"row":9,"col":13},"bbbv":80,"opening":34,"grade":"single","code":"ARAQCQ0HGgEgAAOoCACJRAAIAQCCABAQIFBhAQEIEBBAASACAAAA62e1b00b"}');
INSERT INTO public.pool VALUES (6, 'intermediate-ng', 'ARAQBAMIaChgAxABEAAAAQsAAAEKQAgIAcSQjIQAhABgAAAEAQAAa930e4d5', '{"width":16,"height":16,"mines":40,"rows":["....*....**.*...","..*.*....**.....","......**...*....",".......*...*....","................",".......*....*.**","................",".......*....*.*.",".*..........*...","....*..........*","**...*..*..*....","*...**..*....*..","........*....*..",".........**.....","................",".....*.........*"],"start":{"row":4,"col":3},"bbbv":54,"opening":50,"grade":"single","code":"ARAQBAMIaChgAxABEAAAAQsAAAEKQAgIAcSQjIQAhABgAAAEAQAAa930e4d5"}');
INSERT INTO public.pool VALUES (8, 'expert-ng', 'AR4QBRfoARpJAggABAkAYJZFAABAASgyBAYABAkAhBIJAVKQEUooDOEAABAgQEAgyScABQBECCJA4AYiABgtAJAA94a1ab13', '{"width":30,"height":16,"mines":99,"rows":["***.*..........*...**.*..*..*.",".*......*.....*...............",".*......*..*.........**.....*.",".*.**..*...*.*................",".*.............*..*.*.....**..","*......*.......**.............",".*......*..*........*....*....",".*..*.....*..*.......*.*.*..*.","*..*.......*...*.*..*.*...*.*.","......**..***....*............",".......*......*......*.......*","........*.....**..*..*..*..***",".............*.*.........*...*","......*.....*...*..*......***.",".........**...*...*...........",".**.....*.**.*........*..*...."],"start":{"row":5,"col":23},"bbbv":167,"opening":31,"grade":"pair","code":"AR4QBRfoARpJAggABAkAYJZFAABAASgyBAYABAkAhBIJAVKQEUooDOEAABAgQEAgyScABQBECCJA4AYiABgtAJAA94a1ab13"}');
INSERT INTO public.pool VALUES (9, 'expert-ng', 'AR4QCAcAmThAAIQiiAQSAGBCA5AgQSlI4FikUgBAQCMIahkgMAjIQBAAIhABATCAABBAoAgI4TkCAAQXAaAAAEAAea712596', '{"width":30,"height":16,"mines":99,"rows":["........*..**..*..***....*....","..........*....*....*...*.*...","*........*.....*..*..........*","*......*....*.......***..*....","..*......*.....*..*.*..*.*..*.","..***......*.**...*.*..*...*.*","..*..........*.......*........","*...**....*....**.*.*....**..*","..*.......**........*...**..*.","...*.........*..............*.","..*....*...........*.......*..","**....*..................*....",".*......*.*.........*.......*.","..***....*..***..*......*.....",".........*.....*.***.......**.","*......................*......"],"start":{"row":8,"col":7},"bbbv":179,"opening":26,"grade":"pair","code":"AR4QCAcAmThAAIQiiAQSAGBCA5AgQSlI4FikUgBAQCMIahkgMAjIQBAAIhABATCAABBAoAgI4TkCAAQXAaAAAEAAea712596"}');
INSERT INTO public.pool VALUES (11, '9x9x10-hard', 'AQkJBgICAEQACoBCAAASAAAAa259e6cc', '{"width":9,"height":9,"mines":10,"rows":["......*..","........*","...*.....",".........","*.*.*....","....*....","*........",".........","...*..*.."],"start":{"row":6,"col":2},"bbbv":14,"opening":9,"grade":"deep","code":"AQkJBgICAEQACoBCAAASAAAAa259e6cc"}');
INSERT INTO public.pool VALUES (12, '9x9x10-hard', 'AQkJAwIADAIQAAEBACKBAAAA7db58537', '{"width":9,"height":9,"mines":10,"rows":[".........","...**....","....*....","*........",".........","..*......",".*.......","...*...*.","*......*."],"start":{"row":3,"col":2},"bbbv":18,"opening":9,"grade":"deep","code":"AQkJAwIADAIQAAEBACKBAAAA7db58537"}');
INSERT INTO public.pool VALUES (14, '16x16x40-hard', 'ARAQBQeIAAAIAghAAAADSEkIAABwDEEAQAIkKJAYCTAgAAASYAAA9f35aa31', '{"width":16,"height":16,"mines":40,"rows":["*...*...........","............*...","......*.....*...",".*..............","..............**",".*..*....*..*..*","....*...........",".........***....","....**...*.....*",".........*......","......*...*..*..","..*.*...*..*....","...**.......*..*","..**......*.....","................","...*..*..**....."],"start":{"row":5,"col":7},"bbbv":61,"opening":51,"grade":"deep","code":"ARAQBQeIAAAIAghAAAADSEkIAABwDEEAQAIkKJAYCTAgAAASYAAA9f35aa31"}');
INSERT INTO public.pool VALUES (15, '16x16x40-hard', 'ARAQAgYQmzAAKAFAEBCEAEAKAhEQAABCBACCAoCEAgBKEACAiAAAacfd73cf', '{"width":16,"height":16,"mines":40,"rows":["...*....*..**.**","..**............","..*.*..........*",".*.........*....","...*....*....*..",".........*......","....*.*.......*.","...*...*...*....","................",".*....*......*..","........*.....*.","......*.*.......","*....*........*.",".........*..*.*.","...*............","*.......*...*..."],"start":{"row":2,"col":6},"bbbv":63,"opening":32,"grade":"deep","code":"ARAQAgYQmzAAKAFAEBCEAEAKAhEQAABCBACCAoCEAgBKEACAiAAAacfd73cf"}');
INSERT INTO public.pool VALUES (17, '30x16x99-hard', 'AR4QChdDRARFWgQVECAAIQMSQAEEACJgFIAASIAAAABwQAAGUYShkAIwQMVRQBAIJgAAYBFAsYBDCjgKJAYFgEAA8d029d5e', '{"width":30,"height":16,"mines":99,"rows":[".*....**.*...*.......*...*...*",".*.*.**.*......*.....*.*.*...*","......*...............*....*..","....**...*..*..*.............*",".....*............*...*..**...",".....*.*..*................*..","*...*.........................",".......***.....*..............",".....**..*.*...**....*..*.*...",".**..*..........*...**.....*..","....**...*.*.*.*...*.*........",".*........*.....*..**.........",".........**........*...*.*....","..*.**...**........*....**....","*.*...***.......*.*...*..*....","...**......*.**........*......"],"start":{"row":10,"col":23},"bbbv":165,"opening":15,"grade":"deep","code":"AR4QChdDRARFWgQVECAAIQMSQAEEACJgFIAASIAAAABwQAAGUYShkAIwQMVRQBAIJgAAYBFAsYBDCjgKJAYFgEAA8d029d5e"}');
INSERT INTO public.pool VALUES (18, '30x16x99-hard', 'AR4QCw8sAxclggBERAAoRAHBgEwBiIISEiEARAgYIAAAUMQIEAKAJgADIAACBAhgBqDBBAAMGDALFArGAgYASAwA7d968bfc', '{"width":30,"height":16,"mines":99,"rows":["..*.**........**...*.***..*..*",".**.....*..........*...*...*..",".*............*.*....*...*....",".....***.....**........*..**..",".......**...*...*.....*....*..","*....*..*...*....*.........*..",".*......*......**.....*.......","...............*.*....**...*..","....*......*..........*.*.....","....*..**...............**..*.","..................*......*....","..*....**..........**.*.*.....","**.....*.....*..............**",".....**.....**........*.**...*",".*......*.*.**...**.......*...","...**..........*..*.......**.."],"start":{"row":11,"col":15},"bbbv":136,"opening":60,"grade":"deep","code":"AR4QCw8sAxclggBERAAoRAHBgEwBiIISEiEARAgYIAAAUMQIEAKAJgADIAACBAhgBqDBBAAMGDALFArGAgYASAwA7d968bfc"}');
INSERT INTO public.pool VALUES (19, 'beginner-ng', 'AQkJBQMABIADAAwAAACpAAAA9123da02', '{"width":9,"height":9,"mines":10,"rows":[".........","....*..*.",".........","...**....","........*","*........",".........",".........","*.*.*..*."],"start":{"row":5,"col":3},"bbbv":20,"opening":37,"grade":"pair","code":"AQkJBQMABIADAAwAAACpAAAA9123da02"}');
INSERT INTO public.pool VALUES (20, 'beginner-ng', 'AQkJAwQgAAAgUA4gAAAkAAAA076a83f0', '{"width":9,"height":9,"mines":10,"rows":["..*......",".........","........*","......*.*","........*","**...*...",".........",".........","..*..*..."],"start":{"row":3,"col":4},"bbbv":10,"opening":46,"grade":"single","code":"AQkJAwQgAAAgUA4gAAAkAAAA076a83f0"}');
INSERT INTO public.pool VALUES (21, 'intermediate-ng', 'ARAQBgsggEBECDHFACEQBAEAgAIAABMAADgAAgBAEQBESoIoAgAAf4c412ac', '{"width":16,"height":16,"mines":40,"rows":["..*.....*.......",".*.......*...*..","....*.....**...*","**...*.*........","..*....*...*....",".....*.........*","........*.......","......*.........","...........*..**","................","..***...........","......*.........",".*.........*...*",".........*...*..",".*..*.*.*.....*.","..*.*.........*."],"start":{"row":6,"col":11},"bbbv":64,"opening":27,"grade":"pair","code":"ARAQBgsggEBECDHFACEQBAEAgAIAABMAADgAAgBAEQBESoIoAgAAf4c412ac"}');
INSERT INTO public.pool VALUES (22, 'expert-ng', 'AR4QBREYAKYRAAKEAVsAAQIAAgAECBiUAZAVDFOBBjEClAjCABQAIQQAkUQKggHKVIEAYgEIQASIEIhBAwAATYAA0f9e0502', '{"width":30,"height":16,"mines":99,"rows":["...**...........*.*..**....*..",".*..............*.*....*......","...*.*.**.**...............*..","....*...............*.........",".....*......*......**...*..*.*",".........**..*.......*.*.*....","**...*.*..***......*.....**...","**...*......*.*..*.*......*...","**....*............*.*........","....*....*.....*..........*..*","...*.*...*......*.*.*.....*...",".....***..*.*..*.*.*..*......*",".........**...*........*....*.","...*...........*..*...*......*","....*...*....*.....*......**..","...............*..**.**......."],"start":{"row":5,"col":17},"bbbv":163,"opening":52,"grade":"pair","code":"AR4QBREYAKYRAAKEAVsAAQIAAgAECBiUAZAVDFOBBjEClAjCABQAIQQAkUQKggHKVIEAYgEIQASIEIhBAwAATYAA0f9e0502"}');
INSERT INTO public.pool VALUES (23, '9x9x10-hard', 'AQkJBQYIIgABTQAAASAAAAAAb3d8dd8b', '{"width":9,"height":9,"mines":10,"rows":["....*....",".*...*...",".........","....*.*..","**.*.....",".........",".........","*..*.....","........."],"start":{"row":5,"col":6},"bbbv":36,"opening":36,"grade":"deep","code":"AQkJBQYIIgABTQAAASAAAAAAb3d8dd8b"}');
INSERT INTO public.pool VALUES (24, '16x16x40-hard', 'ARAQAwcIBREAAAAEAgBCAMARGAAIAjCBCAABoSkDAAABEBCTDAAAbbbfcec3', '{"width":16,"height":16,"mines":40,"rows":["....*........*.*","...*...*........","................",".....*........*.",".........*....*.","........**......","...*...*...**...","............*...","......*...**....","*......*....*...","...............*","*.*....*..*.*..*","......**........","...............*","...*.......*....","*..*..**....**.."],"start":{"row":3,"col":7},"bbbv":70,"opening":9,"grade":"deep","code":"ARAQAwcIBREAAAAEAgBCAMARGAAIAjCBCAABoSkDAAABEBCTDAAAbbbfcec3"}');
INSERT INTO public.pool VALUES (25, '30x16x99-hard', 'AR4QBQ2ACUYiBEDnCaQaYkSAKhAAQAgBgECIQEAKADAEFAAEBgRCIAikAgEIEiREAAixBwCIBCKCgkAgAoYEwYQAfa4a085f', '{"width":30,"height":16,"mines":99,"rows":["*...........*..*.*...**...*...","*......*...*......***..***....","*..**.*..*.....**.*..**...*..*","...*..*.........*.*.*....*....",".........*..........*.........",".**........*......*...*....*..",".....*..........*.*...........","**.........*.....*.*..........",".....*.......**......*...*....","*...*.........*...*.*..*......","..*........*....*......*..*...","*..*...*...*..............*...","*.**...*.....***........*...*.",".......*....*...*.*.....*.*...","..*..*........*...........*.*.","...**......*..**.....**....*.."],"start":{"row":5,"col":13},"bbbv":167,"opening":32,"grade":"deep","code":"AR4QBQ2ACUYiBEDnCaQaYkSAKhAAQAgBgECIQEAKADAEFAAEBgRCIAikAgEIEiREAAixBwCIBCKCgkAgAoYEwYQAfa4a085f"}');


INSERT INTO public.replaced_dailies VALUES ('0c0d475960e7e8a5cb7c230c54ae3d96', '2090-02-01', 21);


INSERT INTO public.secrets VALUES ('secret', 'MZS2w7-X8RFBMXiSmI90DtgT_kgOeL8uvSTFnLFIrH0');


INSERT INTO public.spent_tickets VALUES ('74822b550e7f77770d814c42ec7317f3', 1798883850.073, 1);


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


