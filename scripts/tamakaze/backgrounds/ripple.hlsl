// Rings spread from `centre` through a repeating pattern, and light it as they pass.
sampler pattern : register(s0);
float4 tile;    // The pattern's size in pixels.
float4 centre;  // In pixels.
float4 ground;
float4 thread;
float seconds;

float4 Shade(float4 diffuse : COLOR0, float2 uv : TEXCOORD0) : COLOR0 {
    float2 away = uv * tile.xy - centre.xy;
    float reach = length(away) + 1;
    float wave = sin(reach / 26 - 2.2 * seconds);
    float2 shift = away / reach * 3.5 * wave - float2(0, 14 * seconds);
    float weave = tex2D(pattern, uv + shift / tile.xy).r;
    float glow = saturate(1 - reach / 420);
    float light = weave * (0.09 + 0.2 * glow) * (1 + 0.45 * wave) + 0.22 * glow * glow * glow;
    return float4(ground.rgb + thread.rgb * light, diffuse.a);
}

technique Ripple { pass { PixelShader = compile ps_2_0 Shade(); } }
