# Services that speak the Messages API. The lawyer may change the address and the model.
#   native     has schema output and prompt caching, and takes the SDK's own headers
#   local      usually runs on this computer; known by its port, wherever it runs
#   truncates  may cut a long request short in silence, so the tokens that it read are counted
- name: {zh: DeepSeek 深度求索, en: DeepSeek}
  url: https://api.deepseek.com/anthropic
  model: deepseek-v4-pro
- name: {zh: Kimi 月之暗面, en: Kimi}
  url: https://api.moonshot.cn/anthropic
  model: kimi-k3
- name: {zh: GLM 智谱, en: GLM (Zhipu)}
  url: https://open.bigmodel.cn/api/anthropic
  model: glm-5.3
- name: {zh: Qwen 通义千问, en: Qwen}
  url: https://dashscope.aliyuncs.com/apps/anthropic
  model: qwen3.7-plus
- name: {zh: MiniMax, en: MiniMax}
  url: https://api.minimaxi.com/anthropic
  model: MiniMax-M3
- name: {zh: Anthropic（不向中国大陆提供服务）, en: Anthropic (not offered in mainland China)}
  url: https://api.anthropic.com
  model: claude-sonnet-5-6
  native: true
- name: {zh: Ollama（本机）, en: Ollama (local)}
  url: http://localhost:11434
  local: true
  truncates: true
- name: {zh: LM Studio（本机）, en: LM Studio (local)}
  url: http://localhost:1234
  local: true
- name: {zh: llama.cpp（本机）, en: llama.cpp (local)}
  url: http://localhost:8080
  model: default
  local: true
