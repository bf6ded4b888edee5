-- Applies one node's invalidations, adds them to the log, and returns what the node has not yet seen of the log.
-- KEYS: the state, the log, then the entries to delete.
-- ARGV: the node's generation, its position in the log, '1' to start a new generation, then the entries' names.
-- Returns the generation, the position, '1' if the node must drop all that it has, and else the names.
local state, log, longest = KEYS[1], KEYS[2], 10000
local generation, position = unpack(redis.call('HMGET', state, 'generation', 'position'))
local seen = tonumber(ARGV[2])
position = tonumber(position or 0)

-- Generations only grow. Being behind the node means that Redis came back from a snapshot, with entries invalidated since.
local stored, known = tonumber(generation or 0), tonumber(ARGV[1])
if not generation or ARGV[3] == '1' or stored < known or (stored == known and position < seen) then
  local time = redis.call('TIME')
  generation = string.format('%.0f', math.max(stored + 1, known + 1, time[1] * 1000 + time[2] / 1000))
  redis.call('DEL', log)
  redis.call('HSET', state, 'generation', generation, 'position', 0)
  return {generation, '0', '1'}
end
if generation ~= ARGV[1] then
  return {generation, tostring(position), '1'}
end

for i = 3, #KEYS do
  redis.call('DEL', KEYS[i])
  redis.call('RPUSH', log, ARGV[i + 1])
  position = redis.call('HINCRBY', state, 'position', 1)
end
local unseen = position - seen
local answer = {generation, tostring(position), '0'}
if unseen > 0 then
  local names = redis.call('LRANGE', log, -unseen, -1)
  redis.call('LTRIM', log, -longest, -1)
  if #names < unseen then
    answer[3] = '1'
  else
    for _, name in ipairs(names) do
      table.insert(answer, name)
    end
  end
end
return answer
